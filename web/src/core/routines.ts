/** What the routines that the page calls give back. src/front/ and src/results/ define them. */
import type { Matrix, Values } from "./values";

/** A result may go back to the core as it is, with the values that are not named here. */
type With<Named> = Named & Values;

export type Counts = With<{
  cells: string;
  total: string;
  categories: string[];
  digits: string[];
  counts: Float64Array;
  probabilities: Float64Array;
}>;

export type Chance = Counts & { fraction?: string; interval?: Float64Array };

export type Explanation = With<{ html_phrase: string; fraction?: string }>;

export type GameState = With<{
  seed: number;
  deck: Float64Array;
  hand: string[];
  drawing: number;
  position: number;
  score: number;
  over: number;
  row: number;
}>;

type Axis<Name extends string> = Record<`${Name}_label` | `${Name}_scale`, string> &
  Record<`${Name}_limits`, Float64Array> &
  Record<`${Name}_names`, string[]>;

export type ChartData = Axis<"x"> &
  Axis<"y"> &
  Record<"title" | "layout", string> &
  Record<`layer_${"kind" | "ink" | "key" | "dash"}` | `mark_${"ink" | "text"}`, string[]> &
  Record<
    "size" | `layer_${"weight" | "size"}` | `mark_${"x" | "y" | "x2" | "y2"}`,
    Float64Array
  > & {
    x_upright: number;
  };

export type Audit = With<{ pvalue: number; verdict_phrase: string }>;

export interface Routines {
  advice: { chosen: number; cards: string[]; numerators: Float64Array; denominator: number };
  all_in_luck: With<
    Record<"won" | "expected" | "put_in" | "deviation" | "total_pvalue", Float64Array>
  >;
  audit: Audit;
  audit_histories: Audit;
  chart: ChartData;
  compare: With<{ pvalue: number; lower_bound: number; replicates: number }>;
  constants: { cards: string[] };
  count: Counts;
  explain: Explanation;
  explain_count: Explanation;
  explain_hand: Explanation;
  game: GameState;
  games: { names: string[]; titles: string[] };
  holds_histories: { holds: number };
  labels: { labels: string[] };
  mark_answer: { mark: "wrong" | "rough" | "rounded" | "exact" };
  merge_counts: Counts;
  paytable: { rows: string[]; pays: Float64Array; stake: number };
  probability: Chance;
  read_hands: With<{ hands: Matrix; shared?: number; by?: string[]; items?: string[] }>;
  read_histories: With<{ notes_phrase: string[]; hero: Uint8Array }>;
  report: { text: string };
  simulate: Counts;
  strategy: { strategy: Uint8Array };
  vocabulary: { words: string[]; examples: string[] };
  word: { texts: string[] };
}

/** Turns fields into the core's arguments, and into those of the code beside them. */
import { Failure, type Values } from "../core/values";
import { type TextKey, text } from "../texts";
import { call, type Code, code, type Piece } from "./code";
import { sourceCode, sourceText, unpackSource } from "./source";

export const MOST_SEED = 2 ** 53 - 1;
export const LOWEST_RANKS = ["2", "3", "4", "5", "6", "7", "8", "9"];
export const PRESETS = ["short_deck", "hong_kong", "deuces_wild", "joker"] as const;

/** Undefined for an empty field. */
export function wholeIn(typed: string, label: TextKey, least: number, most: number) {
  const digits = typed.normalize("NFKC").trim();
  if (!digits) return undefined;
  if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most)
    return Number(digits);
  const values = { name: text(label), least: String(least), most: String(most), typed };
  throw new Failure({ code: "not_whole", values });
}

export function drawSeed(): string {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return String(bits);
}

export function seedIn(typed: string): number {
  return wholeIn(typed, "seed", 0, MOST_SEED) ?? 0;
}

export interface Arguments {
  values: Values;
  code: Readonly<Record<string, Piece | undefined>>;
}

/** A deck goes by its lowest rank, by a preset, or is the "die" of six numbered cards. */
export function deckIn(deck: string, source = ""): Arguments {
  const stages = unpackSource(source);
  if (stages.length) {
    return { values: { drawn_from: sourceText(stages) }, code: { deck: sourceCode(stages) } };
  }
  if (deck === "die") {
    const options = { suits: 1, replace: true };
    const written: Code = call("card_deck", [code("1:6", "range(1, 7)")], options);
    return {
      values: { ranks: Float64Array.of(1, 2, 3, 4, 5, 6), ...options },
      code: { deck: written },
    };
  }
  if (PRESETS.some((preset) => preset === deck))
    return { values: { preset: deck }, code: { rules: deck } };
  if (deck === "2" || !LOWEST_RANKS.includes(deck)) return { values: {}, code: {} };
  const rules = { lowest_rank: deck };
  return { values: rules, code: { rules: call("poker_rules", [], rules) } };
}

/** An urn, a die, a coin or stages, as the controls describe it. */
import { listIn, parseOrNull, textsIn } from "../address";
import { Failure } from "../core/values";
import { call, type Code, code, literal, mapping } from "./code";

const USUAL_POOL = {
  kind: "urn",
  /** The items are the numbers from 1 to this. If it is empty, they are listed. */
  size: "",
  /** "out", "back", or "more" for Pólya's urn, which then gets `add` more. */
  after: "out",
  add: "1",
  p: "1/2",
  /** In a stage: a number or a question; and the event that picks this pool among several. */
  draws: "1",
  when: "",
};
const USUAL_ITEM = { name: "", count: "1" };

export const MOST_STAGES = 6;
export const MOST_POOLS = 12;
export const MOST_ITEMS = 60;

export type Item = typeof USUAL_ITEM;
export type Pool = typeof USUAL_POOL & { items: Item[] };

/** A plain source is one stage with no name. No stages stand for a deck of cards. */
export interface Stage {
  name: string;
  pools: Pool[];
}

export function pool(
  changes: Partial<typeof USUAL_POOL>,
  counts: Record<string, number> = {},
): Pool {
  const items = Object.entries(counts).map(([name, count]) => ({ name, count: String(count) }));
  return { ...USUAL_POOL, ...changes, items };
}

export function usualPool(kind: string): Pool {
  return kind === "urn" ? pool({}, { red: 5, blue: 3 }) : pool({ kind, size: "6" });
}

export function plain(only: Pool): Stage[] {
  return [{ name: "", pools: [only] }];
}

export function isPlain(stages: readonly Stage[]): boolean {
  return stages.length === 1 && stages[0]?.name === "";
}

/** What has its usual value is left out, which keeps a link short. */
export function packSource(stages: readonly Stage[]): string {
  const usual: Record<string, unknown> = USUAL_POOL;
  const shorten = (key: string, value: unknown) => (value === usual[key] ? undefined : value);
  return stages.length ? JSON.stringify(stages, shorten) : "";
}

export function unpackSource(packed: string): Stage[] {
  const part = (found: unknown, key: string) => (Object(found) as Record<string, unknown>)[key];
  const poolIn = (found: unknown): Pool => ({
    ...textsIn(found, USUAL_POOL),
    items: listIn(part(found, "items"), MOST_ITEMS).map((item) => textsIn(item, USUAL_ITEM)),
  });
  return listIn(parseOrNull(packed), MOST_STAGES).map((stage) => ({
    ...textsIn(stage, { name: "" }),
    pools: listIn(part(stage, "pools"), MOST_POOLS).map(poolIn),
  }));
}

/** Anything but a number or a fraction stays text, for the core to judge. */
function numberOrText(typed: string): Code {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^(\d+) ?%$/, "$1/100");
  return /^(0|[1-9]\d*)(\.\d+|\/[1-9]\d*)?$/.test(text) ? code(text) : literal(text);
}

function checkNames(names: readonly string[], pattern = /./): void {
  const bad = names.find((name, i) => !pattern.test(name) || names.indexOf(name) < i);
  if (bad === "") throw new Failure({ code: "no_name", values: {} });
  if (bad !== undefined) throw new Failure({ code: "bad_name", values: { name: bad } });
}

function poolCode(own: Pool): Code {
  if (own.kind === "coin") return call("coin", [numberOrText(own.p)]);
  const items = own.items.map(({ name, count }) => [name.trim(), numberOrText(count)] as const);
  if (!own.size) checkNames(items.map(([name]) => name));
  const contents = own.size ? numberOrText(own.size) : mapping("c", items);
  if (own.kind === "die") return call("die", [contents]);
  return call("urn", [contents], {
    replace: own.after === "back" || undefined,
    add: own.after === "more" ? numberOrText(own.add) : undefined,
  });
}

function stageCode({ pools }: Stage): Code {
  const drawn = (own: Pool) =>
    own.draws.trim() === "1"
      ? poolCode(own)
      : call("draws", [poolCode(own), numberOrText(own.draws)]);
  const [first] = pools;
  if (first && pools.length === 1) return drawn(first);
  checkNames(pools.map((own) => own.when));
  return mapping(
    "list",
    pools.map((own) => [own.when, drawn(own)]),
  );
}

export function sourceCode(stages: readonly Stage[]): Code {
  const only = isPlain(stages) && stages[0]?.pools[0];
  if (only) return poolCode(only);
  checkNames(
    stages.map((stage) => stage.name),
    /^\p{L}[\p{L}\d_]*$/u,
  );
  return call("stages", [], Object.fromEntries(stages.map((own) => [own.name, stageCode(own)])));
}

/** The core reads a source as it is written in Python, but with no module. */
export function sourceText(stages: readonly Stage[]): string {
  return sourceCode(stages).python.replace(/("(?:\\.|[^"\\])*")|\bsh\./g, "$1");
}

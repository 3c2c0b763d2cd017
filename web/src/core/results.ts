/** Results, as the facts from which the core writes their reports and charts. */
import { language } from "../texts";
import type { Core } from "./client";
import type { ChartData, Counts, Explanation } from "./routines";
import { type Values, withPrefix } from "./values";

export interface Result {
  result: string;
  facts: Values;
}

function request({ result, facts }: Result): Values {
  return { result, language: language.value, advice: false, ...withPrefix(".", facts) };
}

export async function reportOf(core: Core, result: Result): Promise<string> {
  return (await core.call("report", { ...request(result), format: "html", headings: true })).text;
}

export function chartOf(core: Core, result: Result, kind = "auto"): Promise<ChartData> {
  return core.call("chart", { ...request(result), kind });
}

export async function worded(core: Core, phrases: string[], advice = false): Promise<string[]> {
  return (await core.call("word", { phrases, language: language.value, advice })).texts;
}

export async function htmlOf(core: Core, explanation: Promise<Explanation>): Promise<string> {
  return (await worded(core, [(await explanation).html_phrase])).join("");
}

export function distribution(kind: string, asked: Values, counts: Counts): Result {
  return { result: "distribution", facts: { ...asked, ...counts, kind } };
}

/** Equal cells are added up. */
export function mergeCounts(core: Core, first: Counts, ...others: Counts[]): Promise<Counts> {
  const parts = [first, ...others];
  return core.call("merge_counts", {
    cells: first.cells,
    categories: parts.flatMap((part) => part.categories),
    digits: parts.flatMap((part) => part.digits),
  });
}

function withCellsOf(core: Core, counts: Counts, other: Counts): Promise<Counts> {
  return mergeCounts(core, counts, { ...other, digits: other.digits.map(() => "0") });
}

/** A simulation beside the exact counts, with Pearson's test. */
export async function comparison(core: Core, run: Result, exact: Counts): Promise<Result> {
  const observed = await withCellsOf(core, run.facts as Counts, exact);
  const expected = await withCellsOf(core, exact, observed);
  const table = {
    observed: observed.counts,
    names: observed.categories,
    expected: Number(expected.total) < 1e300 ? expected.counts : expected.probabilities,
    expected_names: expected.categories,
  };
  const found = await core.call("compare", { ...table, seed: run.facts.seed });
  const test = {
    ...found,
    ...table,
    statistic: "pearson",
    value: found.statistic,
    method: "auto",
    method_used: found.method,
    ...(found.replicates ? { tables: found.replicates } : { stderr: undefined, seed: undefined }),
    pvalue_bounds: Float64Array.of(found.lower_bound, found.pvalue),
  };
  const facts = { ...found, categories: table.names, observed: table.observed, level: 0.95 };
  return {
    result: "comparison",
    facts: { ...facts, ...withPrefix("test.", test), ...withPrefix("source.", run.facts) },
  };
}

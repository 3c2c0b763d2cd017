/** Works out all that Ask shows, the most wanted first. */
import { type Core, unlessRefused } from "../core/client";
import { chartOf, comparison, distribution, htmlOf, reportOf, type Result } from "../core/results";
import type { Chance, ChartData, Counts } from "../core/routines";
import { Failure, type Values } from "../core/values";
import type { Job } from "../work";
import { call, type Code, code, fill, print, vector } from "./code";
import { seedIn } from "./inputs";
import { argumentsOf, asksForDistribution, callAbout, type Question } from "./question";
import { growingSizes, MILLISECONDS_A_STEP, Run } from "./run";

export interface Estimate {
  dealt: number;
  found: Chance;
}

export interface Answer {
  /** Null if only a simulation is within reach. */
  exact: Counts | null;
  report: string;
  solution: string;
  picture: ChartData;
  estimates: Estimate[];
  simulated: { dealt: number; report: string; chart: ChartData };
}

type Show = Parameters<Job<Answer>>[1];

const SIZES = growingSizes(100, 1e6);

/** In inches. A larger one could not be read on a screen. */
const LARGEST_TREE = 9;

/** The first of the kinds that the result can be drawn as. */
async function showPicture(core: Core, show: Show, result: Result, kinds: string[]) {
  for (const kind of kinds) {
    const picture = await unlessRefused(chartOf(core, result, kind));
    if (!picture || (kind === "tree" && Math.max(...picture.size) > LARGEST_TREE)) continue;
    show({ picture });
    return;
  }
}

/** A condition that is rare may hold in none of the first deals. Those sizes are passed over. */
async function showEstimates(core: Core, show: Show, asked: Values, seed: number) {
  let estimates: Estimate[] = [];
  for (const n of SIZES) {
    const work = core.call("probability", { ...asked, method: "monte_carlo", n, seed });
    const found = await (n === SIZES.at(-1) ? work : unlessRefused(work));
    if (!found) continue;
    estimates = [...estimates, { dealt: n, found }];
    show({ estimates });
    await core.pause(MILLISECONDS_A_STEP);
  }
}

async function countIfWithinReach(work: Promise<Counts>): Promise<Counts | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Failure && error.refusal.code.endsWith("out_of_reach")) return null;
    throw error;
  }
}

/** The method "auto" gives up on counting after some seconds, where "exact" would take a minute. */
async function countChance(core: Core, asked: Values): Promise<Chance | null> {
  const found = await core.call("probability", { ...asked, n: 1e5, seed: 0 });
  return found.fraction === undefined ? null : found;
}

async function answerProbability(core: Core, show: Show, asked: Values, seed: number) {
  const exact = await countChance(core, asked);
  show({ exact });
  if (exact) {
    show({ solution: await htmlOf(core, core.call("explain", asked)) });
    const facts = { ...asked, ...exact, event: undefined, value: exact.probabilities[1] };
    await showPicture(core, show, { result: "probability", facts }, ["tree", "venn", "auto"]);
  }
  await showEstimates(core, show, asked, seed);
}

async function answerDistribution(core: Core, show: Show, asked: Values, seed: number) {
  const exact = await countIfWithinReach(core.call("count", asked));
  show({ exact });
  if (exact) {
    const result = distribution("exact", asked, exact);
    show({ report: await reportOf(core, result) });
    await showPicture(core, show, result, ["auto"]);
    const solution = await unlessRefused(htmlOf(core, core.call("explain", asked)));
    if (solution) show({ solution });
  }
  const run = new Run(core, asked, seed);
  for (const dealt of SIZES) {
    const sample = await run.growTo(dealt);
    if (sample.facts.total === "0") continue;
    const result = (exact && (await unlessRefused(comparison(core, sample, exact)))) ?? sample;
    const [report, chart] = await Promise.all([reportOf(core, result), chartOf(core, result)]);
    show({ simulated: { dealt, report, chart } });
    await core.pause(MILLISECONDS_A_STEP);
  }
}

export function answerJob(question: Question, seed: string): Job<Answer> {
  return async (core, show) => {
    const answer = asksForDistribution(question) ? answerDistribution : answerProbability;
    await answer(core, show, argumentsOf(question).values, seedIn(seed));
  };
}

export function answerCode(question: Question, seed: string, found: Partial<Answer>): Code[] {
  const statements: Code[] = [];
  const asked = argumentsOf(question).code;
  if (found.report) statements.push(print(call("exact_distribution", [], asked)));
  if (found.solution) {
    const name = asksForDistribution(question) ? "explain_mean" : "explain_probability";
    statements.push(print(callAbout(name, question)));
  }
  if (found.estimates) {
    const more = { method: "monte_carlo", n: code("n"), seed: seedIn(seed) };
    const sizes = vector(found.estimates.map((estimate) => estimate.dealt));
    const loop = code("for (n in %) {\n  %\n}", "for n in %:\n    %");
    statements.push(fill(loop, sizes, print(callAbout("probability", question, more))));
  }
  if (found.simulated) {
    const run = call("simulate_hands", [found.simulated.dealt], { ...asked, seed: seedIn(seed) });
    statements.push(print(found.exact ? call("compare_distributions", [run]) : run));
  }
  return statements;
}

/** More and more poker hands, tested against the exact counts. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Form } from "../address";
import { chartOf, comparison, reportOf, type Result } from "../core/results";
import type { ChartData } from "../core/routines";
import { assign, call, type Code, code, fill, print } from "../model/code";
import { deckIn, drawSeed, seedIn } from "../model/inputs";
import { growingSizes, MILLISECONDS_A_STEP, Run } from "../model/run";
import { Chart } from "../parts/chart";
import { Button, ChoiceField, Controls, TextField } from "../parts/fields";
import { CodeBlocks, Notice, Written } from "../parts/output";
import { DeckField } from "../parts/source";
import { language, text, withCommas } from "../texts";
import { type Job, useWork } from "../work";

const form = new Form("simulation", { deck: "2", cards: "5", hands: "1000000", seed: "" });

const SIZES = ["5", "6", "7"];
const GOALS = [1e2, 1e4, 1e6, 1e8, 1e10].map(String);

interface Growth {
  dealt: number;
  step: { size: number; compared: Result };
}

/** What is not on offer counts as the usual choice. */
function settings() {
  const { deck, cards, hands, seed } = form.values;
  return {
    deck: deckIn(deck),
    cards: Number(SIZES.includes(cards) ? cards : form.usual.cards),
    goal: Number(GOALS.includes(hands) ? hands : form.usual.hands),
    seed,
  };
}

const grow: Job<Growth> = async (core, show) => {
  const { deck, cards, goal, seed } = settings();
  const asked = { ...deck.values, cards };
  const run = new Run(core, asked, seedIn(seed));
  const exact = await core.call("count", asked);
  for (const size of growingSizes(10, goal)) {
    const sample = await run.growTo(size, (dealt) => show({ dealt }));
    const [compared] = await Promise.all([
      comparison(core, sample, exact),
      core.pause(MILLISECONDS_A_STEP),
    ]);
    show({ step: { size, compared } });
  }
};

function simulationCode(size: number): Code[] {
  const { deck, cards, seed } = settings();
  const hands = call("simulate_hands", [size, cards], { ...deck.code, seed: seedIn(seed) });
  const plot = code(
    'if (!interactive()) png("simulation.png", 800, 600)\nplot(comparison, language = %)',
    "import matplotlib.pyplot as plt\ncomparison.plot(language=%)\nplt.show()",
  );
  return [
    assign("comparison", call("compare_distributions", [hands])),
    print(code("comparison")),
    fill(plot, language.value),
  ];
}

export function Simulation(): JSX.Element {
  const [started, setStarted] = useState({ fields: "", presses: 0 });
  const work = useWork(started, started.fields === JSON.stringify(form.values) ? grow : undefined);
  const { step, dealt = 0 } = work.found;
  const shown = useWork<{ report: string; chart: ChartData }>(
    [started, step?.size, language.value],
    step &&
      (async (core, show) => {
        const [report, chart] = await Promise.all([
          reportOf(core, step.compared),
          chartOf(core, step.compared),
        ]);
        show({ report, chart });
      }),
    { keeps: true },
  );
  const start = (seed: string) => {
    form.set({ seed: seed.trim() || drawSeed() });
    setStarted({ fields: JSON.stringify(form.values), presses: started.presses + 1 });
  };
  const { cards, goal, seed } = settings();
  const isRunning = work.status === "running";
  const state = isRunning ? "running" : work.status === "finished" ? "finished" : "halted";
  const counts = {
    dealt: withCommas(isRunning ? dealt : (step?.size ?? 0)),
    goal: withCommas(goal),
    seed,
  };
  return (
    <>
      <Controls onSubmit={() => start(seed)}>
        <div class="row">
          <DeckField offers="presets" {...form.bind("deck")} />
          <ChoiceField
            label={text("cards")}
            choices={SIZES.map((size) => [size, size])}
            {...form.bind("cards")}
            value={String(cards)}
          />
          <ChoiceField
            label={text("hands")}
            choices={GOALS.map((own) => [own, withCommas(own)])}
            {...form.bind("hands")}
            value={String(goal)}
          />
          <TextField label={text("seed")} {...form.bind("seed")} />
        </div>
        <p class="hint">{text("seed_hint")}</p>
        <div class="actions">
          <button class="primary">{text("start")}</button>
          {seed && <Button label={text("new_seed")} onClick={() => start("")} />}
          {isRunning && <Button label={text("stop")} onClick={work.stop} />}
        </div>
      </Controls>
      <div class="results" data-status={shown.status === "running" ? "running" : work.status}>
        {work.status !== "failed" && (
          <p class="verdict" role="status" aria-busy={isRunning}>
            {work.status === "idle" ? text("press_start") : text(state, counts)}
          </p>
        )}
        <Notice refusal={work.refusal} />
        <Chart chart={shown.found.chart} />
        <Written html={shown.found.report} />
        {step && <CodeBlocks statements={simulationCode(step.size)} />}
      </div>
    </>
  );
}

/** How the hands of each poker category are counted. */
import type { JSX } from "preact";

import { Form } from "../address";
import { distribution, htmlOf, reportOf } from "../core/results";
import { call, print } from "../model/code";
import { deckIn } from "../model/inputs";
import { type Choice, ChoiceField, Controls } from "../parts/fields";
import { CodeBlocks, Notice, Written } from "../parts/output";
import { DeckField } from "../parts/source";
import { language, text } from "../texts";
import { useWork } from "../work";

const form = new Form("formulas", { deck: "2", hand: "two_pair" });

export function Formulas(): JSX.Element {
  const { deck, hand } = form.values;
  const rules = deckIn(deck);
  const { found, refusal, status } = useWork<{ hands: Choice[]; counts: string; formula: string }>(
    [deck, hand, language.value],
    async (core, show) => {
      const exact = await core.call("count", rules.values);
      const { labels } = await core.call("labels", {
        names: exact.categories,
        language: language.value,
      });
      const hands = exact.categories.map((name, i): Choice => [name, labels[i] ?? name]);
      show({ hands, counts: await reportOf(core, distribution("exact", rules.values, exact)) });
      show({
        formula: await htmlOf(
          core,
          core.call("explain_count", { ...rules.values, category: hand }),
        ),
      });
    },
    { keeps: true },
  );
  const statements = [
    call("explain_count", [hand], rules.code),
    call("exact_distribution", [], rules.code),
  ];
  return (
    <>
      <Controls>
        <div class="row">
          <DeckField {...form.bind("deck")} />
          <ChoiceField label={text("hand")} choices={found.hands ?? []} {...form.bind("hand")} />
        </div>
      </Controls>
      <div class="results" data-status={status}>
        <Notice refusal={refusal} />
        <Written html={found.formula} />
        <Written html={found.counts} />
        <CodeBlocks statements={status === "finished" ? statements.map(print) : []} />
      </div>
    </>
  );
}

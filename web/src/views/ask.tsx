/** A question, its exact answer, its worked solution, and a simulation that closes in on it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { writeAddress } from "../address";
import type { Counts } from "../core/routines";
import { type Answer, answerCode, answerJob, type Estimate } from "../model/answer";
import { MOST_TASKS, setTasks, tasks } from "../model/homework";
import { drawSeed } from "../model/inputs";
import { askForm, asksForDistribution, type Question } from "../model/question";
import { Chart } from "../parts/chart";
import { Button } from "../parts/fields";
import { CodeBlocks, Notice, Progress, Scrolling, Written } from "../parts/output";
import { language, sixDigits, text, withCommas } from "../texts";
import { useWork } from "../work";
import { AskForm } from "./ask-form";

/** For a question that a link has asked, and not the student. */
const SECONDS_UNASKED = 8;

/** The advice of these refusals names arguments, which are controls here. */
const OF_ARGUMENTS = /^(deal|source|argument)\./;

const LONGEST_FRACTION = 60;

function Chance({ question, exact }: { question: Question; exact: Counts }): JSX.Element {
  const fraction = typeof exact.fraction === "string" ? exact.fraction : "";
  const parts = fraction.split("/");
  const value = exact.probabilities[1] ?? NaN;
  const known = (question.source ? [] : (["known", "board", "dead"] as const))
    .filter((key) => question[key].trim())
    .map((key) => `${text(key)}: ${question[key].trim()}`);
  const given = [question.given.trim(), ...known].filter(Boolean).join("; ");
  return (
    <p class="answer">
      <span>
        P(<code>{question.event.trim()}</code>
        {given && (
          <>
            {" "}
            | <code>{given}</code>
          </>
        )}
        )
      </span>
      {fraction.length <= LONGEST_FRACTION && (
        <span>
          {"= "}
          <span class="fraction" role="math" aria-label={fraction}>
            {parts.map((part, i) => (
              <span key={i}>{part}</span>
            ))}
          </span>
        </span>
      )}
      {parts.length > 1 && (
        <span>
          {Number(sixDigits(value)) === value ? "=" : "≈"} {sixDigits(value)}
        </span>
      )}
    </p>
  );
}

/** Each estimate in its interval, on one scale with the exact value if that is known. */
function Estimates({
  estimates,
  exact,
}: {
  estimates: Estimate[];
  exact: number | undefined;
}): JSX.Element {
  const all = [
    ...estimates.flatMap(({ found }) => [...(found.interval ?? [])]),
    ...(exact === undefined ? [] : [exact]),
  ];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const at = (value: number) => `${((100 * (value - least)) / (most - least)).toFixed(1)}%`;
  const row = ({ dealt, found }: Estimate) => {
    const [lower = 0, upper = 0] = found.interval ?? [];
    const [count, estimate] = [withCommas(found.counts[1] ?? 0), found.probabilities[1] ?? 0];
    return (
      <tr key={dealt}>
        <td>{withCommas(dealt)}</td>
        <td>{found.given ? text("held_of", { count, total: withCommas(found.total) }) : count}</td>
        <td>{sixDigits(estimate)}</td>
        <td>
          <svg class="interval" role="img" aria-label={`${sixDigits(lower)} – ${sixDigits(upper)}`}>
            {exact !== undefined && (
              <line class="exact" x1={at(exact)} x2={at(exact)} y1="-20%" y2="120%" />
            )}
            <line x1={at(lower)} x2={at(upper)} y1="50%" y2="50%" />
            <circle cx={at(estimate)} cy="50%" r="4" />
          </svg>
        </td>
      </tr>
    );
  };
  return (
    <>
      <Scrolling>
        <table class="estimates">
          <thead>
            <tr>
              {(["deals", "held", "estimate", "interval"] as const).map((key) => (
                <th key={key}>{text(key)}</th>
              ))}
            </tr>
          </thead>
          <tbody>{estimates.map(row)}</tbody>
        </table>
      </Scrolling>
      {exact !== undefined && <p class="hint">{text("intervals_hint")}</p>}
    </>
  );
}

function Findings({
  question,
  found,
}: {
  question: Question;
  found: Partial<Answer>;
}): JSX.Element {
  const { exact, estimates, simulated } = found;
  return (
    <>
      <div aria-live="polite">
        {exact === null && <p class="verdict">{text("no_exact")}</p>}
        {exact && !asksForDistribution(question) && <Chance question={question} exact={exact} />}
      </div>
      <Written html={found.report} />
      {found.solution && <h2>{text("solution")}</h2>}
      <Written html={found.solution} />
      <Chart chart={found.picture} />
      {(estimates ?? simulated) && <h2>{text("simulated")}</h2>}
      {estimates && <Estimates estimates={estimates} exact={exact?.probabilities[1]} />}
      <Chart chart={simulated?.chart} />
      <Written html={simulated?.report} />
    </>
  );
}

/** A seed that is drawn goes into the address, so that a link gives the same run. */
function seededFields(): string {
  if (!askForm.values.seed.trim()) askForm.set({ seed: drawSeed() });
  return JSON.stringify(askForm.values);
}

export function Ask(): JSX.Element {
  const [asked, setAsked] = useState(() => ({ fields: seededFields(), presses: 0 }));
  const { seed, ...question } = askForm.values;
  const isCurrent = asked.fields === JSON.stringify(askForm.values);
  const work = useWork([asked, language.value], isCurrent ? answerJob(question, seed) : undefined, {
    seconds: asked.presses ? undefined : SECONDS_UNASKED,
  });
  const answer = () => setAsked({ fields: seededFields(), presses: asked.presses + 1 });
  const simulateAgain = () => {
    askForm.set({ seed: "" });
    answer();
  };
  const addToHomework = () => {
    setTasks([...tasks(), { ...question, wording: "" }]);
    writeAddress({ view: "homework" });
  };
  const { found } = work;
  const hasFindings = found.exact !== undefined;
  return (
    <>
      <AskForm onAnswer={answer} isAnswered={isCurrent}>
        <button class="primary">{text("run_ask")}</button>
        <Progress work={work} />
      </AskForm>
      <div class="results" data-status={work.status}>
        {!isCurrent && <p class="hint">{text("press_answer")}</p>}
        <Findings question={question} found={found} />
        <Notice refusal={work.refusal} advice={!OF_ARGUMENTS.test(work.refusal?.code ?? "")} />
        {hasFindings && (
          <div class="actions">
            <Button label={text("new_seed")} onClick={simulateAgain} />
            <Button label={text("print")} onClick={() => print()} />
            {found.solution && (
              <Button
                label={text("add_to_homework")}
                disabled={tasks().length >= MOST_TASKS}
                onClick={addToHomework}
              />
            )}
          </div>
        )}
        {hasFindings && <CodeBlocks statements={answerCode(question, seed, found)} />}
      </div>
    </>
  );
}

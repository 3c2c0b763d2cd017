/** A lecturer words a few questions and hands them out. A student answers them, for practice. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { type Fields, linkTo, textsIn } from "../address";
import { htmlOf } from "../core/results";
import type { Routines } from "../core/routines";
import { pageStartingAt } from "../handout";
import { joined, namedArguments, print } from "../model/code";
import { answers, homeworkForm as form, setTasks, type Task, tasks } from "../model/homework";
import {
  argumentsOf,
  askForm,
  asksForDistribution,
  callAbout,
  experimentOf,
  USUAL_QUESTION,
} from "../model/question";
import { Button, Controls, TextField } from "../parts/fields";
import { CodeBlocks, Notice, Progress, Written } from "../parts/output";
import { language, text } from "../texts";
import { useWork } from "../work";

/** The question as it is put to the core, for where it has no wording. */
function Statement({ task }: { task: Task }): JSX.Element {
  let experiment: string;
  try {
    experiment = joined(namedArguments(experimentOf(task).code)).r;
  } catch {
    experiment = "?"; // checking an answer says what is wrong with the question
  }
  return (
    <p>
      {text(asksForDistribution(task) ? "its_mean" : "its_probability")} <code>{task.event}</code>{" "}
      <span class="hint">({experiment})</span>
    </p>
  );
}

function Exercise({ task, place }: { task: Task; place: number }): JSX.Element {
  const typed = answers()[place - 1] ?? "";
  const setTyped = (own: string) =>
    form.set({ answers: JSON.stringify(answers().with(place - 1, own)) });
  const [checked, setChecked] = useState({ answer: "", presses: 0 });
  const [isOpen, setOpen] = useState(false);
  const solved = useWork<{ fraction: string; solution: string }>(
    [task, language.value, checked.presses],
    checked.presses
      ? async (core, show) => {
          const explanation = core.call("explain", argumentsOf(task).values);
          show({
            fraction: (await explanation).fraction ?? "",
            solution: await htmlOf(core, explanation),
          });
        }
      : undefined,
    { keeps: true },
  );
  const { fraction, solution } = solved.found;
  const marked = useWork<Routines["mark_answer"]>(
    [checked, fraction],
    fraction && typed === checked.answer
      ? async (core, show) => show(await core.call("mark_answer", { answer: typed, fraction }))
      : undefined,
  );
  const { mark } = marked.found;
  const check = () => setChecked({ answer: typed, presses: checked.presses + 1 });
  const explain = asksForDistribution(task) ? "explain_mean" : "explain_probability";
  return (
    <section class="task">
      <h3>{text("task", { place })}</h3>
      {task.wording.trim() ? <p class="wording">{task.wording}</p> : <Statement task={task} />}
      <Controls onSubmit={check}>
        <div class="row">
          <TextField label={text("your_answer")} value={typed} onChange={setTyped} />
          <button class="primary">{text("check")}</button>
          {solution && !isOpen && (
            <Button label={text("show_solution")} onClick={() => setOpen(true)} />
          )}
          <Progress work={solved} />
        </div>
      </Controls>
      <div role="status">{mark && <p class={`verdict ${mark}`}>{text(mark)}</p>}</div>
      <Notice refusal={solved.refusal ?? marked.refusal} />
      {isOpen && <Written html={solution} />}
      {isOpen && solution && <CodeBlocks statements={[print(callAbout(explain, task))]} />}
    </section>
  );
}

function Draft({ task, place }: { task: Task; place: number }): JSX.Element {
  return (
    <section class="task">
      <h3>{text("task", { place: place + 1 })}</h3>
      <Statement task={task} />
      <label class="field wide">
        <span>{text("wording")}</span>
        <textarea
          rows={2}
          value={task.wording}
          onInput={(event) =>
            setTasks(tasks().with(place, { ...task, wording: event.currentTarget.value }))
          }
        />
      </label>
      <div class="actions">
        <Button
          label={text("open_in_ask")}
          onClick={() => askForm.set(textsIn(task, USUAL_QUESTION))}
        />
        <Button label={text("remove")} onClick={() => setTasks(tasks().toSpliced(place, 1))} />
      </div>
    </section>
  );
}

function HandOut(): JSX.Element {
  const { title, tasks } = form.values;
  const fields: Fields = {
    lang: language.value,
    view: "homework",
    "homework.title": title,
    "homework.tasks": tasks,
  };
  const save = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([pageStartingAt(fields)], { type: "text/html" }));
    link.download = "homework.html";
    link.click();
    URL.revokeObjectURL(link.href);
  };
  return (
    <section>
      <h2>{text("hand_out")}</h2>
      <label class="field wide">
        <span>{text("student_link")}</span>
        <input readOnly value={linkTo(fields)} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="hint">{text("link_hint")}</p>
      <div class="actions">
        <Button label={text("save_file")} onClick={save} />
        <Button label={text("as_student")} onClick={() => form.set({ editing: "" })} />
      </div>
    </section>
  );
}

export function Homework(): JSX.Element {
  const { title, editing } = form.values;
  const all = tasks();
  if (editing || !all.length) {
    return (
      <div class="results" data-status="finished">
        <p>{text("how_to_set")}</p>
        <p class="hint">{text("for_practice")}</p>
        {all.length > 0 && (
          <TextField label={text("homework_title")} kind="wide" {...form.bind("title")} />
        )}
        <h2 hidden={!all.length}>{title || text("homework")}</h2>
        {all.map((task, place) => (
          <Draft key={place} task={task} place={place} />
        ))}
        {all.length > 0 && <HandOut />}
      </div>
    );
  }
  return (
    <div class="results" data-status="finished">
      <h2>{title || text("homework")}</h2>
      <p class="hint">
        {text("answer_hint")} {text("for_practice")}
      </p>
      {all.map((task, place) => (
        <Exercise key={place} task={task} place={place + 1} />
      ))}
      <div class="actions">
        <Button label={text("edit_homework")} onClick={() => form.set({ editing: "1" })} />
      </div>
    </div>
  );
}

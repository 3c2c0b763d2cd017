/** Homework: a few questions, each with its wording, in one field of the address. */
import { Form, listIn, parseOrNull, textsIn } from "../address";
import { type Question, USUAL_QUESTION } from "./question";

export const MOST_TASKS = 30;

const USUAL_TASK = { ...USUAL_QUESTION, wording: "" };

export type Task = Question & { wording: string };

/** `editing` is empty for a student. */
export const homeworkForm = new Form("homework", {
  title: "",
  tasks: "",
  answers: "",
  editing: "",
});

export function tasks(): Task[] {
  const listed = listIn(parseOrNull(homeworkForm.values.tasks), MOST_TASKS);
  return listed.map((task) => textsIn(task, USUAL_TASK));
}

export function setTasks(all: readonly Task[]): void {
  const usual: Record<string, unknown> = USUAL_TASK;
  const shorten = (key: string, value: unknown) => (value === usual[key] ? undefined : value);
  const own = all.map((task) => textsIn(task, USUAL_TASK));
  homeworkForm.set({
    tasks: own.length ? JSON.stringify(own, shorten) : "",
    answers: "",
    editing: "1",
  });
}

/** What the student has typed for each task. */
export function answers(): string[] {
  const listed = listIn(parseOrNull(homeworkForm.values.answers), MOST_TASKS);
  return tasks().map((_, place) => (typeof listed[place] === "string" ? listed[place] : ""));
}

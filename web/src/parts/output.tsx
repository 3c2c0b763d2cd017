/** What the core has written, and how work is going. */
import type { ComponentChildren, JSX } from "preact";

import { worded } from "../core/results";
import type { Refusal } from "../core/values";
import { type Code, code, joined } from "../model/code";
import { isTextKey, language, text } from "../texts";
import { useWork, type Work } from "../work";
import { Button } from "./fields";

/** What is too wide scrolls, also by keyboard. */
export function Scrolling({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="scrolling" tabIndex={0}>
      {children}
    </div>
  );
}

/** Only for HTML from the core, which escapes all that a user has written. */
export function Written({ html }: { html: string | undefined }): JSX.Element | null {
  if (!html) return null;
  const scrolling = html
    .replaceAll("<table", '<div class="scrolling" tabindex="0"><table')
    .replaceAll("</table>", "</table></div>");
  return <div class="written" dangerouslySetInnerHTML={{ __html: scrolling }} />;
}

interface NoticeProps {
  refusal: Refusal | undefined;
  /** Whether to add what a programmer could do about it. */
  advice?: boolean;
  children?: ComponentChildren;
}

export function Notice({ refusal, advice, children }: NoticeProps): JSX.Element | null {
  const phrase = refusal?.phrase;
  const { found } = useWork<{ message: string }>(
    [phrase, language.value],
    phrase === undefined
      ? undefined
      : async (core, show) => show({ message: (await worded(core, [phrase], advice)).join("") }),
  );
  const own = refusal && !phrase && isTextKey(refusal.code) && text(refusal.code, refusal.values);
  if (!own && !found.message) return null;
  return (
    <div class="notice" role="alert">
      <p>{found.message ?? own}</p>
      {children}
    </div>
  );
}

/** Says that work is running, with a button that stops it, or that it was stopped. */
export function Progress({ work }: { work: Pick<Work<unknown>, "status" | "stop"> }): JSX.Element {
  const { status, stop } = work;
  return (
    <span class="progress">
      {status === "running" && <Button label={text("stop")} onClick={stop} />}
      <span role="status">
        {status === "running" && text("working")}
        {(status === "stopped" || status === "timed_out") && text(status)}
      </span>
    </span>
  );
}

export function CodeBlocks({ statements }: { statements: readonly Code[] }): JSX.Element | null {
  if (!statements.length) return null;
  const program = joined([code("library(showhand)", "import showhand as sh"), ...statements], "\n");
  return (
    <section class="code">
      <h2>{text("code")}</h2>
      <h3>R</h3>
      <pre class="r" tabIndex={0}>
        {program.r}
      </pre>
      <h3>Python</h3>
      <pre class="python" tabIndex={0}>
        {program.python}
      </pre>
    </section>
  );
}

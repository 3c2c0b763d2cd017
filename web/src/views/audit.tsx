/** Is a record of hands, of throws or of hand histories consistent with a fair deal? */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { OpenFile, Refusal } from "../core/values";
import { auditCode, auditForm as form, auditJob, type Sent } from "../model/audit";
import { Chart } from "../parts/chart";
import { RecordBox } from "../parts/editor";
import { CheckField, type Choice, ChoiceField, Controls, TextField } from "../parts/fields";
import { CodeBlocks, Notice, Progress, Written } from "../parts/output";
import { DeckField, GameField, SourceFields, SourceKindField } from "../parts/source";
import { language, text } from "../texts";
import { useWork } from "../work";

const ENCODINGS: Choice[] = [
  ["UTF-8", "UTF-8"],
  ["big5", "Big5"],
  ["gbk", "GBK"],
  ["shift_jis", "Shift JIS"],
];
const LONGEST_LINE_SHOWN = 300;
const BYTES_SEARCHED = 20e6;

/** A record is never in the address. It outlasts a visit to another view. */
const pasted = signal("");

function lineOf(refusal: Refusal | undefined): number | undefined {
  const line = Number(refusal?.values.line?.replaceAll(",", ""));
  return line >= 1 ? line : undefined;
}

function BadLine({
  refusal,
  files,
}: {
  refusal: Refusal;
  files: readonly OpenFile[];
}): JSX.Element | null {
  const line = lineOf(refusal);
  const file =
    files.length === 1 ? files[0] : files.find(({ name }) => name === refusal.values.file);
  if (!line || !file) return null;
  const own = new TextDecoder()
    .decode(file.bytes.subarray(0, BYTES_SEARCHED))
    .split(/\r\n|\r|\n/, line)[line - 1];
  if (!own) return null;
  return (
    <>
      <p>{text("line", { line })}</p>
      <pre tabIndex={0}>{own.slice(0, LONGEST_LINE_SHOWN)}</pre>
    </>
  );
}

/** The core's advice is for programmers. This says what to do on the page. */
function Trouble({
  refusal,
  files = [],
}: {
  refusal: Refusal | undefined;
  files: OpenFile[] | undefined;
}): JSX.Element | null {
  if (!refusal) return null;
  const isOfEncoding = /^file\.(not_utf8|utf16)$/.test(refusal.code);
  const isOfLayout =
    refusal.code.endsWith("column_in_doubt") || (refusal.phrase && !lineOf(refusal));
  return (
    <Notice refusal={refusal}>
      {isOfEncoding && <p>{text("other_encoding")}</p>}
      {refusal.code === "throws.has_counts" && <p>{text("needs_throws")}</p>}
      {!isOfEncoding && isOfLayout && <p>{text("look_at_layout")}</p>}
      {!isOfEncoding && <BadLine refusal={refusal} files={files} />}
    </Notice>
  );
}

function Layout(): JSX.Element {
  return (
    <details>
      <summary>{text("layout")}</summary>
      <p class="hint">{text("layout_hint")}</p>
      <div class="row">
        <TextField label={text("columns")} {...form.bind("columns")} />
        <TextField label={text("cards_in_record")} {...form.bind("cards")} />
        <TextField label={text("hero")} {...form.bind("hero")} />
      </div>
      <TextField label={text("group")} kind="wide" {...form.bind("group")} />
      <TextField label={text("by")} kind="wide" {...form.bind("by")} />
      <TextField label={text("suspicion")} kind="wide" {...form.bind("of")} />
      <CheckField label={text("ordered")} {...form.bind("ordered")} />
      <CheckField label={text("skip_bad")} {...form.bind("skip_bad")} />
    </details>
  );
}

export function Audit(): JSX.Element {
  const [request, setRequest] = useState<{ sent?: Sent; presses: number }>({ presses: 0 });
  const settings = form.values;
  const isPasted = typeof request.sent === "string";
  const sent = isPasted && request.sent !== pasted.value ? undefined : request.sent;
  const work = useWork(
    [request.presses, settings, language.value],
    sent === undefined ? undefined : auditJob(sent, settings),
  );
  const send = (own: Sent) => setRequest({ sent: own, presses: request.presses + 1 });
  const { found } = work;
  return (
    <>
      <Controls onSubmit={() => send(pasted.value)}>
        <div class="row">
          <SourceKindField hasStages={false} {...form.bind("source")} />
          {!settings.source && <DeckField offers="presets" {...form.bind("deck")} />}
          {!settings.source && <GameField {...form.bind("game")} />}
        </div>
        <SourceFields {...form.bind("source")} />
        <RecordBox
          label={text("paste")}
          value={pasted.value}
          onChange={(typed) => (pasted.value = typed)}
          badLine={isPasted ? lineOf(work.refusal) : undefined}
        />
        <p class="hint">
          {!settings.source && text("paste_hint")} <b>{text("private")}</b>
        </p>
        <div class="row">
          <label class="field">
            <span>{text("upload")}</span>
            <input
              type="file"
              multiple
              onClick={(event) => (event.currentTarget.value = "")}
              onChange={({ currentTarget: { files } }) => {
                if (files?.length) send([...files]);
              }}
            />
          </label>
          <ChoiceField label={text("encoding")} choices={ENCODINGS} {...form.bind("encoding")} />
        </div>
        <Layout />
        <div class="actions">
          <button class="primary">{text("run_audit")}</button>
          <Progress work={work} />
        </div>
      </Controls>
      <div class="results" data-status={work.status}>
        {work.status === "idle" && <p class="hint">{text("press_audit")}</p>}
        <Trouble refusal={work.refusal} files={found.files} />
        <div aria-live="polite">
          {found.verdict && (
            <p class={found.passes ? "verdict" : "verdict fails"}>{found.verdict}</p>
          )}
        </div>
        {found.reports?.map((report) => (
          <Written key={report} html={report} />
        ))}
        {found.reports && <p class="hint">{text("adjusted_hint")}</p>}
        {found.charts?.map((chart) => (
          <Chart key={chart.title} chart={chart} />
        ))}
        {found.reports && sent !== undefined && (
          <CodeBlocks statements={auditCode(sent, settings, Boolean(found.areHistories))} />
        )}
      </div>
    </>
  );
}

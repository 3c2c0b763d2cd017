/** Reads a record of hands, of throws or of hand histories, and audits it. */
import { Form } from "../address";
import { type Core, unlessRefused } from "../core/client";
import { chartOf, reportOf, type Result, worded } from "../core/results";
import type { Audit, ChartData } from "../core/routines";
import { Failure, type Matrix, type OpenFile, type Values, withPrefix } from "../core/values";
import { text } from "../texts";
import type { Job } from "../work";
import { assign, call, type Code, code, fill, print, vector } from "./code";
import { deckIn, wholeIn } from "./inputs";

export const auditForm = new Form("audit", {
  deck: "2",
  source: "",
  game: "",
  encoding: "UTF-8",
  columns: "",
  cards: "",
  group: "",
  by: "",
  of: "",
  hero: "",
  ordered: "",
  skip_bad: "",
});

export type Settings = typeof auditForm.values;

/** Pasted text, or the files that were chosen. */
export type Sent = string | File[];

export interface Findings {
  files: OpenFile[];
  areHistories: boolean;
  passes: boolean;
  verdict: string;
  reports: string[];
  charts: ChartData[];
}

const ALPHA = 0.05;

const optional = (typed: string) => typed.trim() || undefined;

/** A number of rows, where `group` does not name a column. */
function seatsIn({ group }: Settings): number | undefined {
  return /^\s*\d+\s*$/.test(group) ? Number(group) : undefined;
}

function readingOf(settings: Settings) {
  return {
    cards: wholeIn(settings.cards, "cards_in_record", 1, 10000),
    group: seatsIn(settings) === undefined ? optional(settings.group) : undefined,
    by: optional(settings.by),
    skip_bad: Boolean(settings.skip_bad) || undefined,
  };
}

function columnsIn(settings: Settings): string[] | undefined {
  return optional(settings.columns)?.split(/\s*[,，]\s*/);
}

function testingOf(settings: Settings) {
  return {
    group: seatsIn(settings),
    game: settings.source ? undefined : optional(settings.game),
    of: optional(settings.of),
    ordered: Boolean(settings.ordered) || undefined,
  };
}

/** A text for each row, with tabs between its items. */
function rowsOfItems({ data, rows, columns }: Matrix, items: string[]): string[] {
  const row = (place: number) => data.subarray(place * columns, (place + 1) * columns);
  return Array.from({ length: rows }, (_, i) =>
    Array.from(row(i), (at) => items[at] ?? "").join("\t"),
  );
}

function partsOf(labels: string[] | undefined): Values {
  if (!labels) return {};
  const places = new Map([...new Set(labels)].map((label, place) => [label, place]));
  return {
    parts: [...places.keys()],
    by: Float64Array.from(labels, (own) => places.get(own) ?? 0),
  };
}

async function auditRecord(core: Core, file: OpenFile, settings: Settings): Promise<Audit> {
  const deck = {
    ...(settings.source ? {} : { preset: "standard" }),
    ...deckIn(settings.deck, settings.source).values,
  };
  const reading = { ...deck, ...readingOf(settings), columns: columnsIn(settings) };
  const record = await core.call("read_hands", { ...reading, name: file.name, read: true }, [file]);
  const [testing, parts] = [testingOf(settings), partsOf(record.by)];
  const found = await core.call("audit", {
    ...deck,
    ...testing,
    ...parts,
    ...withPrefix(".from.", {
      kept: "deals",
      shared: record.shared === 0 ? undefined : record.shared,
    }),
    deals: record.items ? rowsOfItems(record.hands, record.items) : record.hands,
    group: testing.group ?? record.group,
    seed: 0,
  });
  return { ...found, parts: parts.parts, reading_phrase: record.reading_phrase };
}

/** Undefined if the histories have no hero, or no all-in. */
async function luckIn(core: Core, record: Values): Promise<Result | undefined> {
  const luck = await unlessRefused(core.call("all_in_luck", record));
  if (!luck?.won.length) return undefined;
  const { won, expected, put_in, deviation } = luck;
  const totals = ["won", "expected", "stderr", "pvalue", "method"].map(
    (name) => [name, luck[`total_${name}`]] as const,
  );
  const rows = withPrefix("all_ins.", { won, expected, put_in, deviation });
  const facts = { ...luck, ...Object.fromEntries(totals), ...rows, unit: ["big blinds", "pots"] };
  return { result: "luck", facts: { ...facts, main_pvalue: luck.total_pvalue[0] } };
}

async function auditHistories(core: Core, files: OpenFile[], settings: Settings) {
  const reading = {
    names: files.map((file) => file.name),
    paths: files.map(() => null),
    read: true,
    hero: optional(settings.hero),
    skip_bad: Boolean(settings.skip_bad),
  };
  const read = await core.call("read_histories", reading, files);
  const isColumn = ([name]: [string, unknown]) =>
    !/^(notes|skipped|duplicates|other_games|unfinished)/.test(name);
  const record = Object.fromEntries(Object.entries(read).filter(isColumn));
  const [found, luck] = await Promise.all([
    core.call("audit_histories", record),
    luckIn(core, record),
  ]);
  const notes = read.notes_phrase.map((note) => `${note}\n`).join("");
  return { audit: { ...found, reading_phrase: notes } as Audit, luck };
}

async function open(core: Core, sent: Sent, encoding: string): Promise<OpenFile[]> {
  if (typeof sent !== "string") return core.open(sent, encoding);
  return [{ name: text("the_box"), bytes: new TextEncoder().encode(sent) }];
}

export function auditJob(sent: Sent, settings: Settings): Job<Findings> {
  return async (core, show) => {
    const files = await open(core, sent, settings.encoding);
    const [first] = files;
    if (!first) throw new Failure({ code: "no_files", values: {} });
    show({ files });
    const { holds } = await core.call("holds_histories", { name: first.name, read: true }, [first]);
    const areHistories = files.length > 1 || Boolean(holds);
    const { audit, luck } = areHistories
      ? await auditHistories(core, files, settings)
      : { audit: await auditRecord(core, first, settings), luck: undefined };
    const [verdict = ""] = await worded(core, [audit.verdict_phrase]);
    const facts = { ...audit, alpha: ALPHA, is_labelled: true, verdict: "", verdict_phrase: "" };
    const results = [{ result: "audit", facts }, ...(luck ? [luck] : [])];
    const reports = await Promise.all(results.map((result) => reportOf(core, result)));
    const charts = await Promise.all(results.map((result) => unlessRefused(chartOf(core, result))));
    const passes = audit.pvalue > ALPHA;
    show({
      areHistories,
      passes,
      verdict,
      reports,
      charts: charts.filter((chart) => chart !== undefined),
    });
  };
}

/** Pasted text goes into the code. Files are read from the working folder. */
export function auditCode(sent: Sent, settings: Settings, areHistories: boolean): Code[] {
  const isPasted = typeof sent === "string";
  const lines = isPasted ? sent.split("\n") : [];
  const pasted = code(
    "path <- tempfile()\nwriteLines(%, path, useBytes = TRUE)",
    'import io\npath = io.StringIO("\\n".join(%))',
  );
  const names = isPasted ? [] : sent.map((file) => file.name);
  const start = isPasted
    ? fill(pasted, vector(lines, ",\n  "))
    : assign("path", names.length > 1 ? vector(names) : (names[0] ?? ""));
  const [path, record] = [code("path"), code("record")];
  const encoding = isPasted || settings.encoding === "UTF-8" ? undefined : settings.encoding;
  const { skip_bad, ...reading } = readingOf(settings);
  if (areHistories) {
    const read = call("read_histories", [path], {
      hero: optional(settings.hero),
      encoding,
      skip_bad,
    });
    return [start, assign("record", read), print(call("audit_deals", [record]))];
  }
  const deck = settings.source ? {} : { rules: "standard" };
  const columns = columnsIn(settings);
  const options = {
    ...deck,
    ...deckIn(settings.deck, settings.source).code,
    ...reading,
    encoding,
    skip_bad,
  };
  return [
    start,
    assign(
      "record",
      call("read_hands", [path], { ...options, columns: columns && vector(columns) }),
    ),
    print(call("audit_deals", [record], testingOf(settings))),
  ];
}

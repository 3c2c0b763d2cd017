/** What crosses the binding. */

export type Numbers = Float64Array | Int32Array | Uint8Array;

/** Its numbers lie row by row. */
export interface Matrix {
  data: Numbers;
  rows: number;
  columns: number;
}

export type Value = number | boolean | string | readonly (string | null)[] | Numbers | Matrix;

/** An argument that is undefined is left out. */
export type Values = Readonly<Record<string, Value | undefined>>;

/** A file as text in UTF-8. */
export interface OpenFile {
  name: string;
  bytes: Uint8Array;
}

/** Why something was refused. One with no `phrase` is the page's own, and has the key of a text. */
export interface Refusal {
  code: string;
  phrase?: string;
  values: Readonly<Record<string, string>>;
}

export class Failure extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function refusalOf(error: unknown): Refusal {
  if (error instanceof Failure) return error.refusal;
  return { code: "broken", values: { cause: String(error) } };
}

/** The facts of a result, or of a part of one, under the prefix by which the core reads them. */
export function withPrefix(prefix: string, values: object): Values {
  const entries = Object.entries(values as Values);
  return Object.fromEntries(entries.map(([name, value]) => [prefix + name, value]));
}

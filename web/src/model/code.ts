/** The code that reproduces a view. Each piece is written in R and in Python at once. */
import { language } from "../texts";

export interface Code {
  r: string;
  python: string;
}

export type Piece = Code | string | number | boolean;
type Named = Readonly<Record<string, Piece | undefined>>;

export function code(r: string, python = r): Code {
  return { r, python };
}

/** Signs that are invisible, or that turn the direction of writing, are escaped: R refuses them. */
function quoted(text: string): string {
  return JSON.stringify(text.replace(/\0|\p{Cs}/gu, "\ufffd")).replace(
    /[\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Text, numbers and truths become literals. */
export function literal(piece: Piece): Code {
  if (typeof piece === "boolean") return piece ? code("TRUE", "True") : code("FALSE", "False");
  if (typeof piece === "number") return code(String(piece));
  return typeof piece === "string" ? code(quoted(piece)) : piece;
}

/** Fills each % of the templates with the next piece. */
export function fill(template: Code, ...pieces: Piece[]): Code {
  const filled = (side: keyof Code) => {
    const texts = pieces.map((piece) => literal(piece)[side]);
    return template[side].replace(/%/g, () => texts.shift() ?? "");
  };
  return code(filled("r"), filled("python"));
}

export function joined(pieces: readonly Piece[], between = ", "): Code {
  const side = (name: keyof Code) => pieces.map((piece) => literal(piece)[name]).join(between);
  return code(side("r"), side("python"));
}

/** An argument that is undefined is left out. */
export function namedArguments(named: Named): Code[] {
  return Object.entries(named).flatMap(([key, value]) =>
    value === undefined ? [] : [fill(code("% = %", "%=%"), code(key), value)],
  );
}

/** A call of one of the package's functions. */
export function call(name: string, first: readonly Piece[], named: Named = {}): Code {
  return fill(code(`${name}(%)`, `sh.${name}(%)`), joined([...first, ...namedArguments(named)]));
}

export function vector(pieces: readonly Piece[], between?: string): Code {
  return fill(code("c(%)", "[%]"), joined(pieces, between));
}

/** `maker` is the function for it in R. */
export function mapping(maker: string, entries: readonly (readonly [string, Piece])[]): Code {
  const pairs = entries.map(([key, value]) => fill(code("% = %", "%: %"), key, value));
  return fill(code(`${maker}(%)`, "{%}"), joined(pairs));
}

export function assign(name: string, value: Piece): Code {
  return fill(code("% <- %", "% = %"), code(name), value);
}

/** In the language of the page. */
export function print(value: Code): Code {
  const shown = language.value === "en" ? value : call("translate", [value, language.value]);
  return fill(code("print(%)"), shown);
}

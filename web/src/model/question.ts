/** A question, as the fields of the view Ask hold it. */
import { Form } from "../address";
import { Failure } from "../core/values";
import { call, type Code, type Piece, vector } from "./code";
import { type Arguments, deckIn, wholeIn } from "./inputs";

export const USUAL_QUESTION = {
  /** "probability" of an event, or "distribution" of a number. */
  find: "probability",
  event: "aces >= 1",
  second: "",
  given: "",
  until: "",
  cards: "5",
  players: "1",
  deck: "2",
  source: "",
  game: "",
  shared: "",
  known: "",
  board: "",
  dead: "",
};

export type Question = typeof USUAL_QUESTION;

export const askForm = new Form("ask", { ...USUAL_QUESTION, seed: "" });

export function asksForDistribution(question: Question): boolean {
  return question.find === "distribution";
}

/** All but what is asked for. */
export function experimentOf(question: Question): Arguments {
  const isCards = !question.source;
  const optional = (typed: string, applies = true) => (applies && typed.trim()) || undefined;
  const players = wholeIn(question.players, "players", 1, 420);
  const common = {
    cards: wholeIn(question.cards, "draws", 1, 10000),
    given: optional(question.given),
    until: optional(question.until),
    players: players === 1 ? undefined : players,
    game: optional(question.game, isCards),
    shared: isCards ? wholeIn(question.shared, "shared", 0, 52) : undefined,
    known: optional(question.known, isCards),
    board: optional(question.board, isCards),
    dead: optional(question.dead, isCards),
  };
  const deck = deckIn(question.deck, question.source);
  if (common.game === "stud" && !Object.keys(deck.code).length) {
    return { values: { ...common, preset: "standard" }, code: { ...common, rules: "standard" } };
  }
  return { values: { ...common, ...deck.values }, code: { ...common, ...deck.code } };
}

export function argumentsOf(question: Question): Arguments {
  const { values, code } = experimentOf(question);
  const [first, second] = [question.event.trim(), question.second.trim()];
  if (!first) throw new Failure({ code: "no_event", values: {} });
  if (!asksForDistribution(question)) return { values: { ...values, event: first }, code };
  return {
    values: { ...values, of: first, second_of: second || undefined },
    code: { of: second ? vector([first, second]) : first, ...code },
  };
}

/** A call that has the event, or the number whose mean is wanted, first. */
export function callAbout(
  name: string,
  question: Question,
  more: Record<string, Piece> = {},
): Code {
  return call(name, [question.event.trim()], { ...experimentOf(question).code, ...more });
}

/**
 * Five-card draw, as the address records it: a seed and the moves.
 *
 * In the moves, "d" is a deal. It is followed by the places of the cards that were kept, or by 0
 * for none. So "d45d0d" has two finished rounds, and a third hand that awaits its draw.
 */
import type { Core } from "../core/client";
import type { GameState, Routines } from "../core/routines";
import { Failure } from "../core/values";
import { assign, call, type Code, code, fill, print, vector } from "./code";

export const MOST_ROUNDS = 300;

const table = "show_hand";

export interface Game {
  seed: number;
  moves: string;
  state: GameState;
  /** The cards that were kept in each round. */
  holds: string[];
  /** The state before the draw that has just been made. */
  before?: GameState;
}

export interface Hold {
  cards: string;
  /** The cards that have been seen since the shuffle, other than these. */
  dead: string;
  meanPay: number;
}

export type Paytable = Routines["paytable"];

export function paytableOf(core: Core): Promise<Paytable> {
  return core.call("paytable", { table });
}

function roundsIn(moves: string): string[] {
  const isSound = moves.length <= 6 * MOST_ROUNDS && /^(d(0|[1-5]{1,5}))*d?$/.test(moves);
  const rounds = moves.split("d").slice(1);
  if (!isSound || rounds.length > MOST_ROUNDS) throw new Failure({ code: "bad_moves", values: {} });
  return rounds;
}

/** Goes on from the `known` game where the moves continue it. */
export async function replay(core: Core, seed: number, moves: string, known?: Game): Promise<Game> {
  const rounds = roundsIn(moves);
  const goesOn =
    known?.seed === seed &&
    `${moves}d`.startsWith(known.state.drawing ? known.moves : `${known.moves}d`);
  const start = { table, move: "start", seed, bankroll: 20 };
  const game: Game = goesOn
    ? { ...known, moves, holds: [...known.holds] }
    : { seed, moves, holds: [], state: await core.call("game", start) };
  for (const places of rounds.slice(game.holds.length)) {
    if (!game.state.drawing)
      game.state = await core.call("game", { ...game.state, table, move: "deal" });
    delete game.before;
    if (!places) break;
    const hold = game.state.hand.filter((_, i) => places.includes(String(i + 1))).join(" ");
    game.holds.push(hold);
    game.before = game.state;
    game.state = await core.call("game", { ...game.state, table, move: "draw", hold });
  }
  return game;
}

let strategy: Uint8Array | undefined;

/** The student's hold and the best one, judged by the cards that were left in the deck. */
export async function judgeDraw(core: Core, game: Game, before: GameState): Promise<[Hold, Hold]> {
  strategy ??= (await core.call("strategy", { table })).strategy;
  const [advice, { stake }, { cards: names }] = await Promise.all([
    core.call("advice", { ...before, strategy, hold: game.holds.at(-1) }),
    paytableOf(core),
    core.call("constants"),
  ]);
  const seen = Array.from(before.deck.subarray(0, before.position), (card) => names[card] ?? "");
  const holdAt = (place: number): Hold => {
    const cards = advice.cards[place] ?? "";
    const dead = seen.filter((card) => !cards.includes(card)).join(" ");
    return {
      cards,
      dead,
      meanPay: (stake * (advice.numerators[place] ?? NaN)) / advice.denominator,
    };
  };
  return [holdAt(advice.chosen), holdAt(0)];
}

export function gameCode(game: Game, judged: readonly Hold[] = []): Code[] {
  const rounds = code(
    "for (hold in %) {\n  game$deal()\n  game$draw(hold)\n}",
    "for hold in %:\n    game.deal()\n    game.draw(hold)",
  );
  const hand = game.state.drawing
    ? code("game$deal()", "game.deal()")
    : code("game$hand", "game.hand");
  const pays = code("setNames(game$table$pays, game$table$row)", "game.table.pays");
  const meanPay = ({ cards, dead }: Hold) =>
    print(call("expected_value", [call("exact_distribution", [], { known: cards, dead }), pays]));
  return [
    assign("game", call("draw_game", [], { seed: game.seed })),
    ...(game.holds.length ? [fill(rounds, vector(game.holds))] : []),
    ...(game.state.hand.length ? [print(call("explain_hand", [hand]))] : []),
    code("print(game)"),
    ...judged.map(meanPay),
  ];
}

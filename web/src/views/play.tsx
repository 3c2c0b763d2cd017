/** Five-card draw, with each hand judged step by step and each choice compared with the best. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { Form } from "../address";
import { htmlOf } from "../core/results";
import { Failure, type Refusal, refusalOf } from "../core/values";
import {
  type Game,
  gameCode,
  type Hold,
  judgeDraw,
  MOST_ROUNDS,
  type Paytable,
  paytableOf,
  replay,
} from "../model/game";
import { drawSeed, seedIn } from "../model/inputs";
import { Button, Controls, TextField } from "../parts/fields";
import { CodeBlocks, Notice, Written } from "../parts/output";
import { language, sixDigits, text, withCommas } from "../texts";
import { useWork } from "../work";

/** `hold` has the places of the cards that are marked, such as "45". */
const form = new Form("play", { seed: "", moves: "", hold: "" });

const SUITS: Record<string, string> = { s: "♠", h: "♥", d: "♦", c: "♣" };
const PLACES = ["1", "2", "3", "4", "5"];

interface Table {
  game: Game;
  paytable: Paytable;
  labels: string[];
  reasoning: string | undefined;
  judged: [own: Hold, best: Hold] | undefined;
  isMended: boolean;
}

function faceOf(card: string): [rank: string, suit: string] {
  return [card.startsWith("T") ? "10" : card.charAt(0), SUITS[card.charAt(1)] ?? ""];
}

function Card({ card }: { card: string | undefined }): JSX.Element {
  if (!card) return <span class="card back" />;
  const [rank, suit] = faceOf(card);
  return (
    <span class={/[hd]/.test(card) ? "card red" : "card"}>
      <span class="corner">
        {rank}
        <small>{suit}</small>
      </span>
      <span class="pip" aria-hidden="true">
        {suit}
      </span>
    </span>
  );
}

function Hand({ game }: { game: Game }): JSX.Element {
  const { hand, drawing } = game.state;
  const { hold } = form.values;
  const toggle = (place: string) =>
    form.set({ hold: PLACES.filter((own) => hold.includes(own) !== (own === place)).join("") });
  return (
    <div class="hand" role="group" aria-label={text(drawing ? "hold" : "your_hand")}>
      {PLACES.map((place, i) => (
        <label key={place}>
          {Boolean(drawing) && (
            <input type="checkbox" checked={hold.includes(place)} onChange={() => toggle(place)} />
          )}
          <Card card={hand[i]} />
          <span class="kept" aria-hidden="true">
            {text("kept")}
          </span>
        </label>
      ))}
    </div>
  );
}

function Advice({
  judged: [own, best],
  left,
}: {
  judged: [Hold, Hold];
  left: number;
}): JSX.Element {
  const about = (hold: Hold) => ({
    cards: hold.cards
      ? hold.cards
          .split(" ")
          .map((card) => faceOf(card).join(""))
          .join(" ")
      : text("nothing"),
    pay: sixDigits(hold.meanPay),
  });
  const cost = best.meanPay - own.meanPay;
  const loss = cost < 0.01 ? text("about_as_good") : text("mistake", { cost: cost.toFixed(2) });
  return (
    <p class="advice">
      {cost === 0 ? text("best") : loss} {text("advice", { count: left, ...about(own) })}{" "}
      {cost > 0 && text("best_hold", about(best))}
    </p>
  );
}

function Pays({ table: { game, paytable, labels } }: { table: Table }): JSX.Element {
  return (
    <table class="pays">
      <thead>
        <tr>
          <th>{text("hand")}</th>
          <th>{text("pays", { stake: paytable.stake })}</th>
        </tr>
      </thead>
      <tbody>
        {labels.map((label, row) => (
          <tr key={label} class={game.before && row === game.state.row ? "chosen" : ""}>
            <td>{label}</td>
            <td>{paytable.pays[row]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Outcome({
  table: { game, paytable, judged, reasoning, isMended },
}: {
  table: Table;
}): JSX.Element {
  const { state, before } = game;
  return (
    <div aria-live="polite">
      {isMended && <p class="notice">{text("bad_moves")}</p>}
      {!state.hand.length && <p>{text("welcome")}</p>}
      {Boolean(state.over) && <p class="notice">{text("over")}</p>}
      {game.holds.length === MOST_ROUNDS && (
        <p class="notice">{text("last_round", { most: MOST_ROUNDS })}</p>
      )}
      {before && <p class="verdict">{text("paid", { pay: paytable.pays[state.row] ?? 0 })}</p>}
      {before && judged && <Advice judged={judged} left={before.deck.length - before.position} />}
      <Written html={reasoning} />
    </div>
  );
}

/** A new game leaves a way back to the one before. */
function NewGame({ onStart }: { onStart: () => void }): JSX.Element {
  const [nextSeed, setNextSeed] = useState("");
  const [refusal, setRefusal] = useState<Refusal | undefined>(undefined);
  const [before, setBefore] = useState<typeof form.values | undefined>(undefined);
  const start = () => {
    try {
      const seed = nextSeed.trim() && String(seedIn(nextSeed));
      if (form.values.moves) setBefore(form.values);
      form.set({ ...form.usual, seed });
      setNextSeed("");
      setRefusal(undefined);
      onStart();
    } catch (error) {
      setRefusal(refusalOf(error));
    }
  };
  const goBack = () => {
    form.set(before ?? {});
    setBefore(undefined);
  };
  return (
    <Controls onSubmit={start}>
      <div class="actions">
        <button>{text("new_game")}</button>
        {before && <Button label={text("go_back")} onClick={goBack} />}
      </div>
      <TextField label={text("next_seed")} value={nextSeed} onChange={setNextSeed} />
      <p class="hint">{text("seed_hint")}</p>
      <Notice refusal={refusal} />
    </Controls>
  );
}

export function Play(): JSX.Element {
  // A seed that was drawn enters the address only with the first deal. So a link to the opening
  // page gives each student cards of their own.
  const [drawn, setDrawn] = useState(drawSeed);
  const known = useRef<Game | undefined>(undefined);
  const { seed, moves, hold } = form.values;
  const work = useWork<{ table: Table }>(
    [seed, drawn, moves, language.value],
    async (core, show) => {
      const asRecorded = async () => replay(core, seedIn(seed || drawn), moves, known.current);
      const recorded = await asRecorded().catch((error: unknown) => {
        if (!(error instanceof Failure)) throw error;
      });
      const game = recorded ?? (await replay(core, seedIn(drawn), ""));
      known.current = game;
      const paytable = await paytableOf(core);
      const { hand } = game.state;
      const [{ labels }, reasoning, judged] = await Promise.all([
        core.call("labels", { names: paytable.rows, language: language.value }),
        hand.length ? htmlOf(core, core.call("explain_hand", { hand })) : undefined,
        game.before && judgeDraw(core, game, game.before),
      ]);
      show({ table: { game, paytable, labels, reasoning, judged, isMended: !recorded } });
    },
    { keeps: true },
  );
  const { table } = work.found;
  if (!table) return <Notice refusal={work.refusal} />;
  const { game } = table;
  const { drawing, over, score, deck, position } = game.state;
  const move = () => {
    if (work.status === "running") return;
    const kept = PLACES.filter((place) => hold.includes(place)).join("") || "0";
    form.set({ seed: String(game.seed), moves: game.moves + (drawing ? kept : "d"), hold: "" });
  };
  return (
    <div class="results" data-status={work.status}>
      <div class="game">
        <div>
          <div class="table">
            <p aria-hidden="true">
              <b>{text(drawing ? "hold" : "your_hand")}</b>
            </p>
            <Hand game={game} />
            <div class="actions">
              <button
                class="primary"
                disabled={Boolean(over) || game.holds.length === MOST_ROUNDS}
                onClick={move}
              >
                {text(drawing ? "draw" : "deal")}
              </button>
              <b class="score" role="status">
                {text("score", { score: withCommas(score) })}
              </b>
            </div>
          </div>
          <Outcome table={table} />
        </div>
        <div>
          <Pays table={table} />
          <p class="hint">
            {text("cards_left", { count: deck.length - position })}{" "}
            {text("this_seed", { seed: game.seed })}
          </p>
          <NewGame onStart={() => setDrawn(drawSeed())} />
        </div>
      </div>
      <CodeBlocks statements={gameCode(game, table.judged)} />
    </div>
  );
}

/** The controls of Ask. */
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { GALLERY } from "../model/gallery";
import { deckIn } from "../model/inputs";
import {
  argumentsOf,
  askForm,
  asksForDistribution,
  type Question,
  USUAL_QUESTION,
} from "../model/question";
import { isPlain, unpackSource } from "../model/source";
import { placeOfMistake, QuestionBox, type Vocabulary } from "../parts/editor";
import { ChoiceField, Controls, SelectField, TextField } from "../parts/fields";
import { Notice } from "../parts/output";
import { DeckField, GameField, SourceFields, SourceKindField } from "../parts/source";
import { inLanguage, text, type TextKey } from "../texts";
import { useWork } from "../work";

const MILLISECONDS_OF_REST = 600;
const SECONDS_TO_CHECK = 3;

const EXAMPLES: [TextKey, string[]][] = [
  ["about_counts", ["aces >= 1", "hearts == 2", "count(red and face) < 2"]],
  ["about_cards", ["has('A♠ K♦')"]],
  ["about_ranks", ["sum(rank) > 40", "max(rank) <= 9", "distinct(rank) == 5"]],
  ["about_shape", ["pattern(suit) == '3-2'", "longest_run >= 3"]],
  ["about_category", ["two_pair", "category >= flush"]],
  ["about_order", ["nth(2, heart)", "first(ace) <= 3"]],
  ["about_table", ["any(aces == 2)", "player(2, flush)", "wins"]],
  ["about_items", ["sum(value) == 7", "heads >= 7", "red == 2", "streak(heads) >= 3"]],
  ["about_stages", ["ball(white)"]],
  ["about_logic", ["aces == 1 and not flush", "kings in (1, 2) or straight"]],
];

const EXERCISES = GALLERY.flatMap((group) => group.exercises);
const QUESTION_KEYS = Object.keys(USUAL_QUESTION) as (keyof Question)[];
const OF_CARDS = ["shared", "known", "board", "dead"] as const;

/** The fields under "more" that bear on the answer. */
function foldedInUse(question: Question): TextKey[] {
  const second = asksForDistribution(question) ? (["second"] as const) : [];
  const keys = [...second, "given", "until", ...(question.source ? [] : OF_CARDS)] as const;
  return keys.filter((key) => question[key].trim());
}

function Gallery({ onPick }: { onPick: () => void }): JSX.Element {
  const { values } = askForm;
  const chosen = EXERCISES.findIndex(({ question }) =>
    QUESTION_KEYS.every((key) => question[key] === values[key]),
  );
  const pick = (place: string) => {
    const exercise = EXERCISES[Number(place)];
    if (!exercise) return;
    askForm.set({ ...exercise.question, seed: "" });
    onPick();
  };
  return (
    <SelectField label={text("exercise")} value={String(chosen)} onChange={pick}>
      <option value="-1">{text("own_question")}</option>
      {GALLERY.map(({ topic, exercises }) => (
        <optgroup key={topic[0]} label={inLanguage(topic)}>
          {exercises.map((exercise) => (
            <option key={exercise.title[0]} value={EXERCISES.indexOf(exercise)}>
              {inLanguage(exercise.title)}
            </option>
          ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

function Phrasebook(): JSX.Element {
  return (
    <details>
      <summary>{text("vocabulary")}</summary>
      <dl class="phrasebook">
        {EXAMPLES.map(([topic, examples]) => (
          <div key={topic}>
            <dt>{text(topic)}</dt>
            <dd>
              {examples.map((example) => (
                <code key={example}>{example}</code>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** A game, stages and `until` each say for themselves how many are drawn. */
function cardsAfterChoosing(source: string): string {
  const stages = unpackSource(source);
  if (!stages.length) return USUAL_QUESTION.cards;
  return isPlain(stages) ? "2" : "";
}

interface Props {
  onAnswer: () => void;
  /** Whether the answer shows what is wrong already. */
  isAnswered: boolean;
  children: ComponentChildren;
}

export function AskForm({ onAnswer, isAnswered, children }: Props): JSX.Element {
  const { values } = askForm;
  const [isUnfolded, setUnfolded] = useState(false);
  const words = useWork<Vocabulary>(values.source, async (core, show) =>
    show(await core.call("vocabulary", values.source ? deckIn("", values.source).values : {})),
  ).found;
  const { refusal } = useWork(
    { ...values, seed: "" },
    async (core) => {
      if (!isAnswered) await core.pause(MILLISECONDS_OF_REST);
      await core.call("simulate", { ...argumentsOf(values).values, n: 0, seed: 0 });
    },
    { seconds: SECONDS_TO_CHECK },
  );
  const vocabulary = words.words &&
    words.examples && { words: words.words, examples: words.examples };
  const box = (key: keyof Question, label: TextKey, onChange = askForm.bind(key).onChange) => (
    <>
      <QuestionBox label={text(label)} value={values[key]} {...{ onChange, vocabulary, refusal }} />
      {!isAnswered && placeOfMistake(values[key], refusal) !== undefined && (
        <Notice refusal={refusal} advice />
      )}
    </>
  );
  const [isCards, isOfNumber] = [!values.source, asksForDistribution(values)];
  const hasStages = !isCards && !isPlain(unpackSource(values.source));
  const inUse = foldedInUse(values);
  // A wait sets the number drawn aside, and gives it back when it is deleted.
  const drawnBefore = useRef("");
  const setUntil = (until: string) => {
    if (!values.until) drawnBefore.current = values.cards;
    const cards = values.until ? values.cards : "";
    askForm.set({ until, cards: until ? cards : values.cards || drawnBefore.current });
  };
  const finds = (["probability", "distribution"] as const).map(
    (find) => [find, text(find)] as const,
  );
  return (
    <Controls onSubmit={onAnswer}>
      <div class="row">
        <Gallery onPick={onAnswer} />
        <ChoiceField label={text("find")} choices={finds} {...askForm.bind("find")} />
      </div>
      {box("event", isOfNumber ? "of" : "event")}
      <div class="row">
        <SourceKindField
          hasStages
          value={values.source}
          onChange={(source) =>
            askForm.set({ source, cards: values.until ? "" : cardsAfterChoosing(source), game: "" })
          }
        />
        {isCards && <DeckField offers="all" {...askForm.bind("deck")} />}
        {isCards && (
          <GameField
            value={values.game}
            onChange={(game) =>
              askForm.set({ game, cards: game && game !== "best_five" ? "" : USUAL_QUESTION.cards })
            }
          />
        )}
        {(!hasStages || values.cards) && (
          <TextField label={text("draws")} kind="number" {...askForm.bind("cards")} />
        )}
        <TextField label={text("players")} kind="number" {...askForm.bind("players")} />
      </div>
      <SourceFields {...askForm.bind("source")} />
      <details
        open={isUnfolded || inUse.length > 0}
        onToggle={(event) => setUnfolded(event.currentTarget.open)}
      >
        <summary>
          {text("more")}{" "}
          {inUse.length > 0 && (
            <b class="hint">
              {text("in_use", { fields: inUse.map((key) => text(key)).join(", ") })}
            </b>
          )}
        </summary>
        {isOfNumber && box("second", "second")}
        {box("given", "given")}
        {(!hasStages || values.until) && box("until", "until", setUntil)}
        <div class="row">
          {isCards && (
            <TextField label={text("shared")} kind="number" {...askForm.bind("shared")} />
          )}
          {isCards &&
            (["known", "board", "dead"] as const).map((key) => (
              <TextField key={key} label={text(key)} {...askForm.bind(key)} />
            ))}
          <TextField label={text("seed")} {...askForm.bind("seed")} />
        </div>
        <p class="hint">{text("seed_hint")}</p>
      </details>
      <Phrasebook />
      <div class="actions">{children}</div>
    </Controls>
  );
}

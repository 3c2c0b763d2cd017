/** Controls that choose a deck, or build an urn, a die, a coin or stages. */
import type { ComponentChildren, JSX } from "preact";

import { worded } from "../core/results";
import { TWO_URNS } from "../model/gallery";
import { LOWEST_RANKS, PRESETS } from "../model/inputs";
import {
  isPlain,
  type Item,
  MOST_ITEMS,
  MOST_POOLS,
  MOST_STAGES,
  packSource,
  plain,
  type Pool,
  type Stage,
  unpackSource,
  usualPool,
} from "../model/source";
import { language, text, type TextKey } from "../texts";
import { useWork } from "../work";
import { Button, type Choice, ChoiceField, TextField } from "./fields";

interface Edited<Part> {
  value: Part;
  onChange: (value: Part) => void;
}

const KINDS = ["urn", "die", "coin"] as const;

const named = (key: TextKey, value: string = key): Choice => [value, text(key)];

/** The properties for editing or removing one of a list. The last that is left stays. */
function partOf<Part>(
  { value, onChange }: Edited<Part[]>,
  own: Part,
  place: number,
  label: TextKey = "remove",
) {
  return {
    value: own,
    onChange: (changed: Part) => onChange(value.with(place, changed)),
    remove: value.length > 1 && (
      <Button label={text(label)} onClick={() => onChange(value.toSpliced(place, 1))} />
    ),
  };
}

function fieldOf<Part, Key extends keyof Part>(
  { value, onChange }: Edited<Part>,
  key: Key,
): Edited<Part[Key]> {
  return {
    value: value[key],
    onChange: (changed) => onChange({ ...value, [key]: changed }),
  };
}

function Adder<Part>(
  props: Edited<Part[]> & { label: TextKey; most: number; next: Part },
): JSX.Element {
  return (
    <Button
      label={text(props.label)}
      disabled={props.value.length >= props.most}
      onClick={() => props.onChange([...props.value, props.next])}
    />
  );
}

function ItemFields({ isUrn, ...items }: Edited<Item[]> & { isUrn: boolean }): JSX.Element {
  return (
    <div class="items">
      {items.value.map((own, place) => {
        const item = partOf(items, own, place);
        return (
          <div class="row" key={place}>
            <TextField label={text("item", { place: place + 1 })} {...fieldOf(item, "name")} />
            <TextField
              label={text(isUrn ? "how_many" : "weight")}
              kind="number"
              {...fieldOf(item, "count")}
            />
            {item.remove}
          </div>
        );
      })}
      <Adder {...items} label="add_item" most={MOST_ITEMS} next={{ name: "", count: "1" }} />
    </div>
  );
}

function PoolFields({
  children,
  ...pool
}: Edited<Pool> & { children?: ComponentChildren }): JSX.Element {
  const { kind, size, after, items } = pool.value;
  const chooseContents = (contents: string) => {
    const listed = items.length ? items : usualPool("urn").items;
    pool.onChange({
      ...pool.value,
      ...(contents === "listed" ? { size: "", items: listed } : { size: "6", items: [] }),
    });
  };
  const isListed = kind !== "coin" && !size && items.length > 0;
  const afterDraw = [
    named("stays_out", "out"),
    named("goes_back", "back"),
    named("brings_more", "more"),
  ];
  return (
    <>
      <div class="row">
        {children}
        {kind === "coin" ? (
          <TextField label={text("chance_of_heads")} kind="number" {...fieldOf(pool, "p")} />
        ) : (
          <ChoiceField
            label={text("contents")}
            choices={[named("numbered"), named("listed")]}
            value={isListed ? "listed" : "numbered"}
            onChange={chooseContents}
          />
        )}
        {kind !== "coin" && !isListed && (
          <TextField label={text("size")} kind="number" {...fieldOf(pool, "size")} />
        )}
        {kind === "urn" && (
          <ChoiceField label={text("after_draw")} choices={afterDraw} {...fieldOf(pool, "after")} />
        )}
        {kind === "urn" && after === "more" && (
          <TextField label={text("more_added")} kind="number" {...fieldOf(pool, "add")} />
        )}
      </div>
      {isListed && <ItemFields isUrn={kind === "urn"} {...fieldOf(pool, "items")} />}
    </>
  );
}

function StageFields({
  place,
  remove,
  ...stage
}: Edited<Stage> & { place: number; remove: ComponentChildren }): JSX.Element {
  const pools = fieldOf(stage, "pools");
  return (
    <fieldset>
      <legend>{text("stage", { place: place + 1 })}</legend>
      <div class="row">
        <TextField label={text("stage_name")} {...fieldOf(stage, "name")} />
        {remove}
      </div>
      {pools.value.map((own, i) => {
        const { remove: removePool, ...pool } = partOf(pools, own, i, "remove_source");
        const chooseKind = (kind: string) =>
          pool.onChange({ ...usualPool(kind), when: own.when, draws: own.draws });
        return (
          <div class="pool" key={i}>
            <PoolFields {...pool}>
              {removePool && <TextField label={text("when")} {...fieldOf(pool, "when")} />}
              <ChoiceField
                label={text("kind")}
                choices={KINDS.map((kind) => named(kind))}
                value={own.kind}
                onChange={chooseKind}
              />
              <TextField label={text("draws")} kind="number" {...fieldOf(pool, "draws")} />
            </PoolFields>
            {removePool}
          </div>
        );
      })}
      {place > 0 && (
        <Adder {...pools} label="add_choice" most={MOST_POOLS} next={usualPool("urn")} />
      )}
    </fieldset>
  );
}

function kindOfSource(stages: readonly Stage[]): string {
  if (!stages.length) return "from_cards";
  return isPlain(stages) ? (stages[0]?.pools[0]?.kind ?? "urn") : "stages";
}

/** The `value` is a packed source, which is empty for cards. */
/** The source of each kind as it was last, for a student who comes back to it. */
const setAside = new Map<string, string>();

export function SourceKindField({
  value,
  onChange,
  hasStages,
}: Edited<string> & { hasStages: boolean }): JSX.Element {
  const kinds = ["from_cards", ...KINDS, ...(hasStages ? (["stages"] as const) : [])] as const;
  const choose = (kind: string) => {
    setAside.set(kindOfSource(unpackSource(value)), value);
    const usual = kind === "stages" ? TWO_URNS : packSource(plain(usualPool(kind)));
    onChange(kind === "from_cards" ? "" : (setAside.get(kind) ?? usual));
  };
  return (
    <ChoiceField
      label={text("draw_from")}
      choices={kinds.map((kind) => named(kind))}
      value={kindOfSource(unpackSource(value))}
      onChange={choose}
    />
  );
}

export function SourceFields({ value, onChange }: Edited<string>): JSX.Element | null {
  const stages: Edited<Stage[]> = {
    value: unpackSource(value),
    onChange: (changed) => onChange(packSource(changed)),
  };
  const only = isPlain(stages.value) && stages.value[0]?.pools[0];
  if (only) {
    const edit = (changed: Pool) => stages.onChange(plain(changed));
    return <PoolFields value={only} onChange={edit} />;
  }
  if (!stages.value.length) return null;
  const next = { name: `stage${String(stages.value.length + 1)}`, pools: [usualPool("die")] };
  return (
    <div class="stages">
      {stages.value.map((own, place) => (
        <StageFields key={place} place={place} {...partOf(stages, own, place, "remove_stage")} />
      ))}
      <Adder {...stages} label="add_stage" most={MOST_STAGES} next={next} />
    </div>
  );
}

/** `offers` says which decks there are besides the stripped ones. */
export function DeckField({
  offers,
  ...deck
}: Edited<string> & { offers?: "presets" | "all" }): JSX.Element {
  const stripped = LOWEST_RANKS.map((rank): Choice => [
    rank,
    text("deck_from", { size: 4 * (15 - Number(rank)), rank }),
  ]);
  const presets = offers ? PRESETS.map((preset) => named(preset)) : [];
  const others = offers === "all" ? [named("numbered_cards", "die")] : [];
  return (
    <ChoiceField label={text("deck")} choices={[...stripped, ...presets, ...others]} {...deck} />
  );
}

export function GameField(game: Edited<string>): JSX.Element {
  const { found } = useWork<{ games: Choice[] }>(
    language.value,
    async (core, show) => {
      const { names, titles } = await core.call("games");
      const labels = await worded(core, titles);
      show({ games: names.map((name, i) => [name, labels[i] ?? name]) });
    },
    { keeps: true },
  );
  return (
    <ChoiceField
      label={text("game")}
      choices={[named("no_game", ""), ...(found.games ?? [])]}
      {...game}
    />
  );
}

/** The page's state. It stands in the address after the #, which no server sees. */
import { signal } from "@preact/signals";

export type Fields = Readonly<Record<string, string>>;

/** A link may also have its fields after a ?, and a file that was handed out has its own. */
function readAddress(): Fields {
  const own = location.hash.slice(1) || location.search;
  return Object.fromEntries(new URLSearchParams(own || document.documentElement.dataset.start));
}

const fields = signal(readAddress());

/** Counts the links that were opened in this page. */
export const visits = signal(0);

addEventListener("hashchange", () => {
  fields.value = readAddress();
  visits.value++;
});

export function linkTo(linked: Fields): string {
  const address = new URL(location.href);
  address.search = "";
  address.hash = new URLSearchParams(linked).toString();
  return address.href;
}

export function fieldInAddress(key: string): string | undefined {
  return fields.value[key];
}

export function keysInAddress(): string[] {
  return Object.keys(fields.value);
}

/** A field that is undefined leaves the address. */
export function writeAddress(changes: Readonly<Record<string, string | undefined>>): void {
  const kept = Object.entries({ ...fields.value, ...changes }).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  fields.value = Object.fromEntries(kept);
  try {
    history.replaceState(null, "", linkTo(fields.value));
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next one catches up.
  }
}

/** The fields of one view. Those with their usual values stay out of the address. */
export class Form<Key extends string> {
  constructor(
    private readonly view: string,
    readonly usual: Readonly<Record<Key, string>>,
  ) {}

  get values(): Record<Key, string> {
    const own = (key: Key) => [key, fieldInAddress(`${this.view}.${key}`) ?? this.usual[key]];
    return Object.fromEntries((Object.keys(this.usual) as Key[]).map(own)) as Record<Key, string>;
  }

  set(changes: Partial<Record<Key, string>>): void {
    const entries = Object.entries(changes) as [Key, string][];
    const written = entries.map(
      ([key, value]) =>
        [`${this.view}.${key}`, value === this.usual[key] ? undefined : value] as const,
    );
    writeAddress({ view: this.view, ...Object.fromEntries(written) });
  }

  /** The properties that tie a control to a field. */
  bind(key: Key): { value: string; onChange: (value: string) => void } {
    return {
      value: this.values[key],
      onChange: (value) => this.set({ [key]: value } as Partial<Record<Key, string>>),
    };
  }
}

/** Anyone can write a link, so what it holds is taken only where it has the usual shape. */
export function textsIn<Key extends string>(
  found: unknown,
  usual: Readonly<Record<Key, string>>,
): Record<Key, string> {
  const own = Object(found) as Record<string, unknown>;
  const entries = Object.entries(usual).map(([key, value]) => [
    key,
    typeof own[key] === "string" ? own[key] : value,
  ]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

export function listIn(found: unknown, most: number): unknown[] {
  return Array.isArray(found) ? found.slice(0, most) : [];
}

export function parseOrNull(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

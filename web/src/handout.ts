/** The page as a file of its own. */
import type { Fields } from "./address";

/** Taken before anything is drawn. */
const original = document.documentElement.cloneNode(true) as HTMLElement;

export function pageStartingAt(fields: Fields): string {
  original.dataset.start = new URLSearchParams(fields).toString();
  return `<!doctype html>\n${original.outerHTML}`;
}

// A copy of the page that opens on a game. `sim page` writes the same.
import type { Opening } from "../state/state";

document.currentScript?.remove(); // or a copy would hold the page's code twice
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
const builtInText = document.getElementById("opening")?.textContent ?? "";

/** What this copy opens on. */
export const builtIn = JSON.parse(builtInText || "null") as Opening | null;

/** A copy with a game of its own keeps its match apart, since all local files may share one storage. */
export const builtInMark =
  builtIn && "setup" in builtIn
    ? `.${[...builtInText].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36)}`
    : "";

export function copyOpeningOn(opening: Opening): string {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector("#opening")?.replaceChildren(JSON.stringify(opening).replaceAll("<", "\\u003c"));
  return `<!doctype html>\n${page.outerHTML}`;
}

import type { JSX } from "preact";

/** Where there is too little room, a name loses the start that it shares with `others` before it loses its end. */
export function Name({ name, others }: { name: string; others: string[] }): JSX.Element {
  const letters = [...name];
  const sharedWith = (other: string): number => letters.findIndex((letter, at) => letter !== [...other][at]);
  const shared = Math.max(0, ...others.map(sharedWith));
  const word = letters.lastIndexOf(" ", shared) + 1;
  const cut = shared < 6 ? 0 : shared - word < 6 ? word : shared - 2;
  return (
    <span class="who" title={name}>
      {cut > 0 && <span class="alike">{letters.slice(0, cut).join("")}</span>}
      <span>{letters.slice(cut).join("")}</span>
    </span>
  );
}

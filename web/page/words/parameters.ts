// Plain names for what the engine calls by a key.
import type { Parameter } from "../engine/listing";
import { label, say, term } from "./words";

/** The page's words are for the keys of one `owner`, since another plugin may mean something else by the same key. */
export const labelOf = (owner: string, { name }: Parameter): string =>
  term("key", `${owner}.${name}`, name === "pattern" ? say("thePattern") : label("key", name));

export function choiceName(owner: string, { name, choices }: Parameter, choice: string): string {
  const index = choices.indexOf(choice);
  if (index < 0) return term("choice", `${owner}.${name}.#`, "#").replace("#", choice);
  return term("choice", `${owner}.${name}.${choice}`, choice);
}

export const playerName = (number: number): string => say("player", { number });

/** With its article, as in "A triangle". Empty for a name that a plugin has made up. */
export function patternName(name: string): string {
  const known = term("goalShape", { c3: "triangle", k3: "triangle", c4: "square", p2: "k2" }[name] ?? name, "");
  const [, kind, first, second] = /^([cpk])(\d+)(?:,(\d+))?$/.exec(name) ?? [];
  if (known || !kind) return known;
  if (kind === "c") return say("shapeRing", { number: first });
  if (kind === "p") return say("shapePath", { number: Number(first) - 1 });
  if (!second) return say("shapeWeb", { number: first });
  return first === "1" ? say("shapeStar", { number: second }) : say("shapeRows", { first, second });
}

export function boardName(name: string): string {
  const [, kind, first, second] = /^(k|wheel|grid|triangular)(\d+)(?:[,x](\d+))?$/.exec(name) ?? [];
  if (kind === "k") return second ? say("boardRows", { first, second }) : say("allJoined");
  if (kind === "wheel") return say("boardWheel", { number: first });
  if (kind === "grid") return say("boardGrid", { first, second });
  if (kind === "triangular") return say("boardTriangles", { number: first });
  return term("boardShape", name, say("boardOwn"));
}

// What the engine says against a class's form, when the form is sent.
import { useEffect, useState } from "preact/hooks";
import { allInWords, type Problem, problemsOf } from "../engine/problems";
import { type Findings, isAbout } from "../parts/remarks";
import { attempt } from "../state/actions";
import { say } from "../words/words";

const hasField = (problem: Problem): boolean => isAbout(problem, "match") || isAbout(problem, "phases");

/** They are shown for as long as `keys` stay the same. A refusal that has no field becomes a notice. */
export function useRefusals(keys: object): [Findings, (sending: Promise<unknown>) => void] {
  const [refused, setRefused] = useState<{ keys: object; errors: Problem[] }>();
  useEffect(() => {
    const first = refused && document.querySelector(".remark.error");
    first?.closest("details")?.setAttribute("open", "");
    first?.scrollIntoView({ block: "center" });
  }, [refused]);
  const note = (error: unknown): void => {
    const errors = problemsOf(error);
    if (!errors.every(hasField)) throw error;
    setRefused({ keys, errors });
  };
  return [
    { errors: refused?.keys === keys ? refused.errors : [], warnings: [] },
    (sending) => attempt(sending.catch(note)),
  ];
}

/** Why an event cannot be read. Nobody writes one by hand, so the details would not help. */
export function whyUnreadable(error: unknown): string {
  const known = problemsOf(error).filter(({ plain, key }) => plain && !key);
  return allInWords(known) || say("damagedEvent");
}

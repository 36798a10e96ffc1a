// The engine's errors and warnings, each at the field that it is about.
import type { JSX } from "preact";
import { inWords, type Problem } from "../engine/problems";

export interface Findings {
  errors: Problem[];
  warnings: Problem[];
}

export const noFindings: Findings = { errors: [], warnings: [] };

/** Whether it is about `key` or a part of it, as "rule.lives.2" is about "rule.lives". */
export const isAbout = (problem: Problem, key: string): boolean => `${problem.key}.`.startsWith(`${key}.`);

export const only = ({ errors, warnings }: Findings, wanted: (problem: Problem) => boolean): Findings => ({
  errors: errors.filter(wanted),
  warnings: warnings.filter(wanted),
});

export const findingsAt = (findings: Findings, ...keys: string[]): Findings =>
  only(findings, (problem) => keys.some((key) => isAbout(problem, key)));

/** An error in the field that is being filled in must not lie just out of sight. */
function reveal(error: HTMLElement | null): void {
  if (error?.parentElement?.contains(document.activeElement)) error.scrollIntoView({ block: "nearest" });
}

export function Remarks({ errors, warnings }: Findings): JSX.Element {
  const once = (problems: Problem[]): string[] => [...new Set(problems.map(inWords))];
  return (
    <>
      {once(errors).map((words) => (
        <p key={words} ref={reveal} class="remark error" role="alert">
          {words}
        </p>
      ))}
      {once(warnings).map((words) => (
        <p key={words} class="remark" role="status">
          {words}
        </p>
      ))}
    </>
  );
}

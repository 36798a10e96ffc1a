import type { JSX } from "preact";
import { say } from "../words/words";

/** Buttons that step through so many moves. */
export function Stepper({
  at,
  moves,
  show,
}: {
  at: number;
  moves: number;
  show: (moves: number) => void;
}): JSX.Element {
  const steps = [
    ["first", "«", 0],
    ["previous", "‹", Math.max(0, at - 1)],
    ["following", "›", Math.min(moves, at + 1)],
    ["last", "»", moves],
  ] as const;
  return (
    <div class="buttons">
      {steps.map(([name, sign, to]) => (
        <button
          id={`to-${name}`}
          aria-label={say(name)}
          aria-disabled={to === at}
          onClick={() => to !== at && show(to)}
        >
          {sign}
        </button>
      ))}
      <span id="step" class="soft">
        {say("moveOf", { number: at, moves })}
      </span>
    </div>
  );
}

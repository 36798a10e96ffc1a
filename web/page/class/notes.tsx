import type { JSX } from "preact";
import { state } from "../state/state";
import { told } from "../words/notes";
import { say } from "../words/words";

/** What the last change did, in the engine's words. */
export function Notes({ id }: { id: string }): JSX.Element {
  const { notes, undone } = state.classroom;
  const sentences = notes.map(told).join(" ");
  return (
    <p id={id} class="notes" role="status">
      {undone && sentences ? say("tookBack", { what: sentences }) : sentences}
    </p>
  );
}

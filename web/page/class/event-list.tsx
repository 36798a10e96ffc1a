// The events that this browser keeps.
import type { JSX } from "preact";
import { FileButton } from "../parts/controls";
import { attempt } from "../state/actions";
import { patch, state } from "../state/state";
import { say } from "../words/words";
import { show } from "./event";
import { openFiles, removeEvent, saveEvent } from "./files";
import { lastUsed } from "./shelf";
import { savedInWords, timeOf } from "./wording";

export function EventList(): JSX.Element {
  return (
    <main class="narrow stack">
      <h2 tabIndex={-1}>{say("allEvents")}</h2>
      <div class="buttons">
        <button id="new-event" class="primary" onClick={() => patch("classroom", { page: "new" })}>
          {say("newEvent")}
        </button>
        <FileButton id="event-file" multiple label={say("openEvent")} use={openFiles} />
      </div>
      <ul id="events" class="stack">
        {[...state.classroom.shelf]
          .sort((a, b) => b.changed - a.changed)
          .map((event) => (
            <li key={event.id} class="card stack">
              <button class="title" onClick={() => attempt(show(event))}>
                {event.title || say("nameless")}
              </button>
              <small>
                {event.id === lastUsed() && <b>{say("usedLast")} </b>}
                {say("changedAt", { date: timeOf(event.changed) })} {savedInWords(event)}
              </small>
              <div class="buttons quiet">
                <button aria-label={`${say("saveEvent")}: ${event.title}`} onClick={() => saveEvent(event.id)}>
                  {say("saveEvent")}
                </button>
                <button aria-label={`${say("remove")}: ${event.title}`} onClick={() => attempt(removeEvent(event))}>
                  {say("remove")}
                </button>
              </div>
            </li>
          ))}
      </ul>
      <small>{say("browserForgets")}</small>
    </main>
  );
}

// The teacher's view of an event: a stage's tables, the standings, and all that can be done.
import type { JSX } from "preact";
import type { EventView } from "../engine/events";
import type { Listing } from "../engine/listing";
import { once } from "../parts/echo";
import { attempt } from "../state/actions";
import { type OpenEvent, patch, state, update } from "../state/state";
import { told } from "../words/notes";
import { listed, say } from "../words/words";
import { Bracket, bracketsIn } from "./bracket";
import { change, nextStage, openTables, takeBackStage } from "./event";
import { saveEvent, saveSheet } from "./files";
import { GoOn } from "./go-on";
import { Notes } from "./notes";
import { Ranking } from "./ranking";
import { isSaved } from "./shelf";
import { Tables } from "./tables";
import { savedInWords, stageName } from "./wording";

function Toolbar({ view }: { view: EventView }): JSX.Element {
  const { lastChange, stages } = view;
  const openDialog = (dialog: "players" | "settings"): void => {
    patch("classroom", { notes: [] });
    update({ dialog, notice: "" });
  };
  return (
    <div class="toolbar">
      <h2 id="event-name" tabIndex={-1}>
        {view.title || say("nameless")}
      </h2>
      <div class="buttons quiet">
        <button
          id="undo-change"
          aria-disabled={!lastChange}
          title={lastChange ? say("takeBack", { what: told(lastChange) }) : undefined}
          onClick={once("undo", () => attempt(change({ kind: "undo" })))}
        >
          {say("undo")}
        </button>
        <button id="edit-players" onClick={() => openDialog("players")}>
          {say("players")}
        </button>
        <button id="edit-event" onClick={() => openDialog("settings")}>
          {say("nameAndFormat")}
        </button>
        {(["projector", "print"] as const).map((page) => (
          <button id={`show-${page}`} disabled={stages.length === 0} onClick={() => patch("classroom", { page })}>
            {say(page)}
          </button>
        ))}
        <button id="all-events" onClick={() => patch("classroom", { page: "events" })}>
          {say("allEvents")}
        </button>
      </div>
    </div>
  );
}

function Saving({ id }: { id: string }): JSX.Element | null {
  const event = state.classroom.shelf.find((each) => each.id === id);
  if (!event) return null;
  return (
    <div id="saving" class={isSaved(event) ? "buttons quiet" : "buttons quiet unsaved"}>
      <button id="save-event" onClick={() => saveEvent(id)}>
        {say("saveEvent")}
      </button>
      <p>
        {savedInWords(event)} {!isSaved(event) && say("saveAdvice")}
      </p>
    </div>
  );
}

function StageBar({ view, stage }: { view: EventView; stage: number }): JSX.Element {
  const step = (to: number, name: "before" | "after", sign: string): JSX.Element => (
    <button
      id={`stage-${name}`}
      aria-label={say(name === "before" ? "stageBefore" : "stageAfter")}
      disabled={to < 0 || to >= view.stages.length}
      onClick={() => patch("classroom", { stage: to === view.stages.length - 1 ? undefined : to })}
    >
      {sign}
    </button>
  );
  return (
    <div class="spread">
      <div class="stages">
        {step(stage - 1, "before", "‹")}
        <h3 id="stage" aria-live="polite">
          {stageName(view, stage)}
        </h3>
        {step(stage + 1, "after", "›")}
      </div>
      <button
        id="next-stage"
        class={openTables(view) > 0 || view.over ? "" : "primary"}
        disabled={view.over}
        onClick={once("stage", () => attempt(nextStage()))}
      >
        {say(stage < 0 ? "pairFirst" : "nextStage")}
      </button>
    </div>
  );
}

function Extras({ open: { view, text } }: { open: OpenEvent }): JSX.Element {
  const last = view.stages.at(-1);
  return (
    <div class="buttons quiet">
      <button id="pair-again" disabled={!last || last.played} onClick={() => attempt(change({ kind: "again" }))}>
        {say("pairAgain")}
      </button>
      <button id="take-back" disabled={!last} onClick={once("back", () => attempt(takeBackStage(view)))}>
        {say("takeBackStage")}
      </button>
      {(["results", "names", "standings"] as const).map((what) => (
        <button id={`save-${what}`} onClick={() => attempt(saveSheet(text, what))}>
          {say(`save.${what}`)}
        </button>
      ))}
    </div>
  );
}

export function Desk({ listing, open, stage }: { listing: Listing; open: OpenEvent; stage: number }): JSX.Element {
  const { view } = open;
  const { fields, eliminates } = view.phases[view.phases.length - 1];
  const hasPlaces = view.stages.at(stage)?.tables.some(({ rounds }) => rounds[0].sides.length > 2);
  return (
    <main class="classroom">
      <Toolbar view={view} />
      <section class="stack">
        <StageBar view={view} stage={stage} />
        <p id="event-note" role="status">
          {view.over ? (
            <b>{say("eventOver", { name: listed(view.winners) })}</b>
          ) : (
            stage >= 0 && <span class="soft">{say(hasPlaces ? "tapInOrder" : "tapWinner")}</span>
          )}
        </p>
        {stage >= 0 && <Tables view={view} stage={stage} />}
        {bracketsIn(view, stage).map((field) => (
          <Bracket view={view} field={field} />
        ))}
        <Extras open={open} />
      </section>
      <div class="stack">
        {view.over && (fields.length > 1 || (fields.length === 1 && !eliminates)) && (
          <GoOn key={view.phases.length} listing={listing} open={open} />
        )}
        <Saving id={open.id} />
        <Ranking view={view} stage={stage} />
      </div>
      <Notes id="event-notes" />
    </main>
  );
}

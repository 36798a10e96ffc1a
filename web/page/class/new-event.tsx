// The form that starts an event.
import type { JSX } from "preact";
import type { PhaseKeys } from "../engine/events";
import { classic, componentOf } from "../engine/games";
import type { Rules } from "../engine/types";
import type { Listing } from "../engine/listing";
import { Field, FileButton, Input } from "../parts/controls";
import { once } from "../parts/echo";
import { GameSelect } from "../parts/variants";
import { noDraft, patch, state } from "../state/state";
import { summaryOf } from "../words/titles";
import { listed, say } from "../words/words";
import { countOf, dropDraft, edit, problemIn, typeNames } from "./draft";
import { attachSheets, openFiles, openNames, startEvent } from "./files";
import { FormatFields, FormatRemarks, FormatSettings, formatsFor } from "./phase-fields";
import { Preview } from "./preview";
import { useRefusals } from "./refusals";

function cancel(): void {
  const { open, shelf } = state.classroom;
  dropDraft();
  patch("classroom", { page: open ? "event" : shelf.length > 0 ? "events" : "new" });
}

export function NewEvent({ listing }: { listing: Listing }): JSX.Element {
  const { draft, preview } = state.classroom;
  const { title, list, game, keys, seed, sheets } = draft;
  const format = componentOf(listing, "format", keys.plugin);
  const [findings, send] = useRefusals(draft);
  const shared = { listing, game, keys, findings, set: (changed: PhaseKeys): void => edit({ keys: changed }) };
  const setGame = (chosen: Rules): Promise<void> => {
    const fits = formatsFor(listing, chosen).includes(keys.plugin);
    return Promise.resolve(edit({ game: chosen, keys: fits ? { ...keys, first: undefined } : noDraft.keys }));
  };
  return (
    <main class="narrow stack">
      <div class="spread">
        <h2 tabIndex={-1}>{say("newEvent")}</h2>
        <div class="buttons quiet">
          <FileButton id="event-file" multiple label={say("openEvent")} use={openFiles} />
        </div>
      </div>
      {sheets.length > 0 && (
        <p id="sheets" class="card">
          {say("sheetsAttached", { name: listed(sheets.map(({ name }) => name)) })}
        </p>
      )}
      <Field label={say("eventTitle")}>
        <Input id="event-title" label={say("eventTitle")} value={title} set={(typed) => edit({ title: typed })} />
      </Field>
      <GameSelect
        label={say("variant")}
        game={game.name ? game : { ...listing.variants.find(({ name }) => name === classic.variant), ...game }}
        set={setGame}
      />
      <div class="fields">
        <FormatFields {...shared} players={sheets.length > 0 ? 0 : countOf(preview)} />
      </div>
      <FormatRemarks findings={findings} />
      <p class="soft">{format && summaryOf(format)}</p>
      <Field label={say("pasteNames")}>
        <textarea
          id="names"
          rows={7}
          spellcheck={false}
          value={list.text}
          onInput={(input) => typeNames(input.currentTarget.value)}
        />
      </Field>
      <div class="buttons quiet">
        <FileButton id="names-file" label={say("openNames")} use={([file]) => openNames(file)} />
        <FileButton id="sheet-files" multiple label={say("openSheets")} use={attachSheets} />
      </div>
      {typeof preview !== "string" && preview.rows.length > 0 && <Preview list={list} preview={preview} />}
      <details>
        <summary>{say("moreSettings")}</summary>
        <FormatSettings {...shared} oldPoints={sheets.length > 0} />
        <Field label={say("seed")}>
          <Input
            numeric
            label={say("seed")}
            min={0}
            value={String(seed)}
            set={(typed) => /^\d{1,15}$/.test(typed) && edit({ seed: Number(typed) })}
          />
        </Field>
      </details>
      <div class="stack foot">
        <p id="list-problem" class="problem" role="alert" tabIndex={-1}>
          {problemIn(preview) || (findings.errors.length > 0 && say("mendMarked"))}
        </p>
        <div class="buttons">
          <button id="start-event" class="primary" onClick={once("start", () => send(startEvent()))}>
            {say(sheets.length > 0 ? "openTheSheets" : "pairFirst")}
          </button>
          <button id="drop-draft" onClick={cancel}>
            {say("cancel")}
          </button>
        </div>
      </div>
    </main>
  );
}

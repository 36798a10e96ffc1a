// The names and the format, before an event and during it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { componentOf } from "../engine/games";
import type { Listing, Table } from "../engine/types";
import { Field, FileButton, Input, Select } from "../parts/controls";
import { changesIn, Parameters } from "../parts/parameters";
import { GameSelect } from "../parts/variants";
import { attempt } from "../state/actions";
import { patch, state } from "../state/state";
import { say, term } from "../words/words";
import { openNames, openSheets, prepare, typeNames, useSettings } from "./event";

export function Settings({ listing }: { listing: Listing }): JSX.Element {
  const { event, text } = state.classroom;
  const running = event.rows.length > 0;
  // A running event takes a changed format only once the engine has accepted it.
  const [trial, setTrial] = useState(event.match);
  const match = running ? trial : event.match;
  const setMatch = running ? setTrial : (changed: Table): void => prepare({ match: changed });
  const format = componentOf(listing, "format", match.plugin);
  const choose = (plugin: string): void =>
    setMatch({ plugin, ...changesIn(match, componentOf(listing, "format", plugin)?.parameters ?? []) });
  return (
    <main class="narrow stack">
      <Field label={say("pasteNames")}>
        <textarea
          id="names"
          rows={10}
          spellcheck={false}
          value={text}
          onInput={(input) => typeNames(input.currentTarget.value)}
        />
      </Field>
      <div class="buttons quiet">
        <FileButton id="names-file" label={say("openNames")} use={([file]) => openNames(file)} />
        <FileButton id="sheet-files" multiple label={say("openSheets")} use={openSheets} />
      </div>
      <div class="fields">
        <Field label={say("format")}>
          <Select
            id="format"
            label={say("format")}
            value={format?.name ?? ""}
            options={listing.staged.map((name) => [name, term("format", name)])}
            set={choose}
          />
        </Field>
        {!running && (
          <GameSelect label={say("variant")} game={event.game} set={(game) => Promise.resolve(prepare({ game }))} />
        )}
      </div>
      <p class="soft">{format && term("summary", format.name, format.summary)}</p>
      <details>
        <summary>{say("moreSettings")}</summary>
        <Parameters
          parameters={format?.parameters ?? []}
          table={match}
          set={setMatch}
          seats={event.game.board?.seats ?? 2}
        />
        {!running && (
          <Field label={say("seed")}>
            <Input
              numeric
              label={say("seed")}
              min={0}
              value={String(event.seed)}
              set={(seed) => /^\d{1,15}$/.test(seed) && prepare({ seed: Number(seed) })}
            />
          </Field>
        )}
      </details>
      <div class="buttons foot">
        <button id="start-event" class="primary" onClick={() => attempt(useSettings(match))}>
          {say(running ? "done" : "pairFirst")}
        </button>
        {running && <button onClick={() => patch("classroom", { editing: false })}>{say("cancel")}</button>}
      </div>
    </main>
  );
}

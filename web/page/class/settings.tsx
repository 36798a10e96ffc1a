// The name and the format of a running event. Nothing changes until Done.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PhaseKeys } from "../engine/events";
import type { Listing } from "../engine/listing";
import { Field, Input } from "../parts/controls";
import { closeDialog, Dialog } from "../parts/dialog";
import { attempt } from "../state/actions";
import type { OpenEvent } from "../state/state";
import { say, term } from "../words/words";
import { change } from "./event";
import { FormatFields, FormatRemarks, FormatSettings } from "./phase-fields";
import { useRefusals } from "./refusals";

export function Settings({ listing, open: { view, text } }: { listing: Listing; open: OpenEvent }): JSX.Element {
  const index = view.stages.at(-1)?.phase ?? 0;
  const { format, groups, top, match, hasResult, fields } = view.phases[index];
  const later = view.phases.slice(index + 1);
  const [title, setTitle] = useState(view.title);
  const [keys, set] = useState<PhaseKeys>({ plugin: format, groups, top });
  const [findings, send] = useRefusals(keys);
  const shared = { listing, game: view.game, keys, set, findings };
  const players = fields.flatMap(({ ranking }) => ranking).length || view.players.length;
  const use = (): void => send(change({ kind: "settings", title: title.trim() || view.title, keys }).then(closeDialog));
  return (
    <Dialog id="settings" title={say("nameAndFormat")}>
      <Field label={say("eventTitle")}>
        <Input id="event-title" label={say("eventTitle")} value={title} set={setTitle} />
      </Field>
      {hasResult ? (
        <p class="soft">{say("formatStays", { name: term("format", format) })}</p>
      ) : (
        <div class="fields">
          <FormatFields {...shared} players={players} />
        </div>
      )}
      <FormatRemarks findings={findings} />
      <FormatSettings {...shared} text={text} own={match} />
      {later.length > 0 && (
        <div class="spread">
          <p>{say("thenComes", { name: later.map((phase) => term("format", phase.format)).join(", ") })}</p>
          <button id="remove-phase" onClick={() => attempt(change({ kind: "removePhase" }))}>
            {say("removePhase")}
          </button>
        </div>
      )}
      <div class="buttons foot">
        <button id="use-settings" class="primary" onClick={use}>
          {say("done")}
        </button>
        <button id="drop-settings" onClick={closeDialog}>
          {say("cancel")}
        </button>
      </div>
    </Dialog>
  );
}

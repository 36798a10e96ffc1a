// After the last phase: the offer of another, for the best players.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PhaseKeys } from "../engine/events";
import { upTo } from "../engine/games";
import type { Listing } from "../engine/listing";
import { Field, Select } from "../parts/controls";
import { once } from "../parts/echo";
import type { OpenEvent } from "../state/state";
import { say } from "../words/words";
import { change } from "./event";
import { FormatFields, FormatRemarks, FormatSettings, formatsFor, seatsOf } from "./phase-fields";
import { useRefusals } from "./refusals";

export function GoOn({ listing, open: { view, text } }: { listing: Listing; open: OpenEvent }): JSX.Element {
  const { game } = view;
  const { fields } = view.phases[view.phases.length - 1];
  const most = Math.max(0, ...fields.map(({ ranking }) => ranking.length));
  const counts = upTo(most + 1).filter((count) => count * fields.length >= seatsOf(game));
  const [keys, set] = useState<PhaseKeys>({
    plugin: formatsFor(listing, game).includes("knockout") ? "knockout" : "swiss",
    groups: 1,
    top: (fields.length > 1 ? [2] : [8, 4, 2]).find((count) => count < most && counts.includes(count)) ?? counts[0],
  });
  const [findings, send] = useRefusals(keys);
  const shared = { listing, game, keys, set, findings };
  return (
    <div id="going-on" class="card stack">
      <div class="fields">
        <Field label={say("howMany")}>
          <Select
            id="top"
            label={say("howMany")}
            value={String(keys.top)}
            options={counts.map((count) => [String(count), String(count)])}
            set={(top) => set({ ...keys, top: Number(top), groups: 1 })}
          />
        </Field>
        <FormatFields {...shared} players={keys.top * fields.length} />
      </div>
      <FormatRemarks findings={findings} />
      <details>
        <summary>{say("moreSettings")}</summary>
        <FormatSettings {...shared} text={text} />
      </details>
      <button id="go-on" class="primary" onClick={once("stage", () => send(change({ kind: "goOn", keys })))}>
        {say(fields.length > 1 ? "goOnFromGroups" : "goOn", { count: keys.top })}
      </button>
    </div>
  );
}

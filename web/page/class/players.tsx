// People come and go. Each button takes effect at once, and can be undone.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Change, EventView } from "../engine/events";
import { Field, type Option, Select } from "../parts/controls";
import { closeDialog, Dialog } from "../parts/dialog";
import { attempt } from "../state/actions";
import { locale, say } from "../words/words";
import { change, Declined } from "./event";
import { Notes } from "./notes";

const act = (wanted: Change) => (): void => attempt(change(wanted));

/** A button that was really disabled by its own press would lose the keyboard's focus. */
const offer = (id: string, text: string, applies: boolean, wanted: Change): JSX.Element => (
  <button id={id} aria-disabled={!applies} onClick={applies ? act(wanted) : undefined}>
    {text}
  </button>
);

function NameForm(props: { id: string; label: string; button: string; make: (name: string) => Change }): JSX.Element {
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState("");
  const type = (typed: string): void => {
    setName(typed);
    setRefusal("");
  };
  const refuse = (error: unknown): void => {
    if (!(error instanceof Declined)) throw error;
    setRefusal(error.message);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (name.trim()) attempt(change(props.make(name)).then(() => type(""), refuse));
  };
  return (
    <form onSubmit={submit}>
      <div class="spread end">
        <Field label={props.label}>
          <input id={props.id} value={name} autocomplete="off" onInput={(event) => type(event.currentTarget.value)} />
        </Field>
        <button>{props.button}</button>
      </div>
      {refusal && (
        <p class="remark error" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}

function Player({ view, player, others }: { view: EventView; player: number; others: Option[] }): JSX.Element {
  const { name, presence, apart } = view.players[player];
  const [other, setOther] = useState("");
  return (
    <div class="card stack">
      <div class="buttons">
        {offer("miss", say("missOne"), presence === "here", { kind: "miss", player })}
        {offer("leave", say("leaveEvent"), presence !== "left", { kind: "leave", player })}
        {offer("come-back", say("comeBack"), presence !== "here", { kind: "join", name })}
      </div>
      <NameForm
        id="new-name"
        label={say("newName")}
        button={say("rename")}
        make={(typed) => ({ kind: "rename", player, name: typed })}
      />
      <div class="spread end">
        <Field label={say("apartFrom")}>
          <Select id="other" label={say("apartFrom")} value={other} options={[["", "…"], ...others]} set={setOther} />
        </Field>
        <button id="keep-apart" disabled={!other} onClick={act({ kind: "apart", player, other: +other, apart: true })}>
          {say("keepApart")}
        </button>
      </div>
      <div class="buttons quiet">
        {apart.map((each) => (
          <button onClick={act({ kind: "apart", player, other: each, apart: false })}>
            {say("letMeet", { name: view.players[each].name })}
          </button>
        ))}
      </div>
    </div>
  );
}

/** A name that was typed but not yet sent is meant to count. */
function finish(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>("#players form")) form.requestSubmit();
  closeDialog();
}

export function Players({ view }: { view: EventView }): JSX.Element {
  const [chosen, choose] = useState("");
  const everybody = view.players
    .map(({ name, presence }, player): Option => [
      String(player),
      presence === "here" ? name : `${name} (${say(`presence.${presence}`)})`,
    ])
    .sort(([, a], [, b]) => a.localeCompare(b, locale()));
  const others = everybody.filter(([player]) => player !== chosen);
  return (
    <Dialog id="players" title={say("players")}>
      <NameForm id="newcomer" label={say("newcomer")} button={say("add")} make={(name) => ({ kind: "join", name })} />
      <Field label={say("whichPlayer")}>
        <Select
          id="player"
          label={say("whichPlayer")}
          value={chosen}
          options={[["", "…"], ...everybody]}
          set={choose}
        />
      </Field>
      {others.length < everybody.length && <Player key={chosen} view={view} player={+chosen} others={others} />}
      <Notes id="player-notes" />
      <button id="players-done" class="primary" onClick={finish}>
        {say("done")}
      </button>
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levels } from "../engine/games";
import type { Game, Player } from "../engine/types";
import { Field, FileButton, Input, type Option, Problems, Select } from "../parts/controls";
import { closeDialog, Dialog } from "../parts/dialog";
import { Gallery } from "../parts/gallery";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import type { Choices } from "./setup-state";
import { rulesInWords } from "../words/sentences";
import { aboutOf, titleOf } from "../words/titles";
import { say, term } from "../words/words";
import { choose, chooseFile, ownFile, playerRange, playersOf, startChosen } from "./choices";

function Players({ choices, usual }: { choices: Choices; usual: Game }): JSX.Element {
  const players = playersOf(choices, usual);
  const [least, most] = playerRange(usual);
  const { components = [], colours = [] } = state.listing ?? {};
  const strategies = new Set([
    "human",
    ...levels,
    ...components.filter(({ kind }) => kind === "strategy").map(({ name }) => name),
  ]);
  const change = (index: number, typed: Partial<Player>): void =>
    choose({ players: Object.assign([...choices.players], { [index]: { ...choices.players[index], ...typed } }) });
  return (
    <fieldset class="stack">
      <legend>{say("players")}</legend>
      {players.map((player, index) => {
        const who = say("player", { number: index + 1 });
        return (
          <div class="player">
            <Input
              class="name"
              label={`${who}: ${say("name")}`}
              placeholder={who}
              maxLength={32}
              value={player.name ?? ""}
              set={(name) => change(index, { name })}
            />
            <Select
              class="playedBy"
              label={`${who}: ${say("playedBy")}`}
              value={player.plugin}
              set={(plugin) => change(index, { plugin })}
              options={[...strategies].map((each) => [each, term("strategy", each)])}
            />
            <Select
              class="colour"
              label={`${who}: ${say("colour")}`}
              value={player.colour ?? ""}
              set={(colour) => change(index, { colour })}
              options={colours.map((each) => [each, term("colour", each)])}
            />
          </div>
        );
      })}
      <div class="buttons quiet">
        {most > least && (
          <button
            id="add-player"
            type="button"
            disabled={players.length >= most}
            onClick={() => choose({ count: players.length + 1 })}
          >
            {say("addPlayer")}
          </button>
        )}
        {most > least && (
          <button
            id="remove-player"
            type="button"
            disabled={players.length <= least}
            onClick={() => choose({ count: players.length - 1 })}
          >
            {say("removePlayer")}
          </button>
        )}
      </div>
    </fieldset>
  );
}

function starters(players: Player[]): Option[] {
  const name = ({ plugin, name: typed }: Player, index: number): string => {
    const alone = players.filter((other) => other.plugin === plugin).length === 1;
    if (typed) return typed;
    if (plugin === "human") return alone ? say("you") : say("player", { number: index + 1 });
    return term("strategy", plugin) + (alone ? "" : ` (${index + 1})`);
  };
  return [...players.map((player, index): Option => [String(index), name(player, index)]), ["toss", say("toss")]];
}

export function SetupDialog({ choices }: { choices: Choices }): JSX.Element {
  const { usual, checked, problem, warnings } = state.setup;
  const { board, match } = checked?.config ?? {};
  const players = usual ? playersOf(choices, usual) : [];
  const starter = choices.starter ?? (usual?.config.match.first === "toss" ? "toss" : 0);
  const [unfolded, setUnfolded] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const pick = (variant: string): void => {
    setChoosing(false);
    choose({ variant });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(startChosen(choices));
  };
  return (
    <Dialog id="setup" title={say("setup")}>
      <form class="stack" onSubmit={submit}>
        <button id="variant" type="button" onClick={() => setChoosing(true)}>
          {checked ? titleOf(checked.config) : say("chooseGame")}
        </button>
        <p id="about" class="soft">
          {checked && aboutOf(checked.config)}
        </p>
        <p id="setup-rules" tabIndex={0} class="soft" lang="en">
          {checked && rulesInWords(checked)}
        </p>
        <div class="fields">
          <Field label={say("dots")}>
            <Input
              numeric
              id="dots"
              label={say("dots")}
              min={3}
              max={32}
              readOnly={board?.graph !== undefined}
              value={(board?.graph ? undefined : choices.dots) ?? String(board?.dots ?? "")}
              set={(dots) => choose({ dots })}
            />
          </Field>
          <Field label={say("rounds")}>
            <Input
              numeric
              id="rounds"
              label={say("rounds")}
              min={1}
              max={10000}
              value={choices.rounds ?? String(match?.rounds ?? "")}
              set={(rounds) => choose({ rounds })}
            />
          </Field>
          <Field label={say("starts")}>
            <Select
              id="starts"
              label={say("starts")}
              options={starters(players)}
              value={String(starter === "toss" || starter < players.length ? starter : 0)}
              set={(choice) => choose({ starter: choice === "toss" ? choice : Number(choice) })}
            />
          </Field>
        </div>
        {usual && <Players choices={choices} usual={usual} />}
        <details
          open={unfolded || choices.variant === ownFile}
          onToggle={(event) => setUnfolded(event.currentTarget.open)}
        >
          <summary>{say("advanced")}</summary>
          <div class="stack">
            <div>
              <FileButton id="toml-file" label={say("openToml")} use={([file]) => chooseFile(file)} />
            </div>
            <Field label={say("pasteToml")}>
              <textarea
                id="toml"
                rows={6}
                spellcheck={false}
                autocapitalize="off"
                value={choices.toml}
                onInput={(event) => choose({ variant: ownFile, toml: event.currentTarget.value })}
              />
            </Field>
            <Field label={say("matchSeed")}>
              <Input
                numeric
                id="seed"
                label={say("matchSeed")}
                min={0}
                max={Number.MAX_SAFE_INTEGER}
                value={choices.seed}
                set={(seed) => choose({ seed })}
              />
            </Field>
          </div>
        </details>
        <div class="foot stack">
          <Problems id="setup-problem" problem={problem} warnings={warnings} />
          <div class="buttons">
            <button id="start" class="primary" disabled={problem !== ""}>
              {say("start")}
            </button>
            <button id="cancel" type="button" onClick={closeDialog}>
              {say("close")}
            </button>
          </div>
        </div>
      </form>
      {choosing && <Gallery pick={pick} close={() => setChoosing(false)} />}
    </Dialog>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allInWords, type Problem } from "../engine/problems";
import type { Game } from "../engine/types";
import { Field, FileButton, Input } from "../parts/controls";
import { closeDialog, Dialog } from "../parts/dialog";
import { type Findings, isAbout, noFindings, only, Remarks } from "../parts/remarks";
import { GameButton } from "../parts/variants";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { rulesInWords } from "../words/sentences";
import { say } from "../words/words";
import { choose, chooseFile, chooseGame, ownFile, startChosen } from "./choices";
import { Players, Starter } from "./setup-players";
import type { Choices } from "./setup-state";

type Part = "dots" | "rounds" | "starts" | "players" | "seed" | "game";

/** Where a problem is shown. The form has no field for the rule, so there it blames what was changed. */
function partOf(problem: Problem, { dots, rounds, starter, count }: Choices): Part {
  const about = (...keys: string[]): boolean => keys.some((key) => isAbout(problem, key));
  if (about("seed")) return "seed";
  if (about("players", "board.seats", "match.plugin")) return "players";
  if (about("match.first")) return starter === undefined ? "game" : "starts";
  if (about("match")) return rounds || count ? "rounds" : "game";
  if (dots && (about("board") || !count)) return "dots";
  return count ? "players" : "game";
}

interface Props {
  choices: Choices;
  at: (part: Part) => Findings;
}

function Numbers({ choices, usual, at }: Props & { usual: Game }): JSX.Element {
  const { board, match } = (state.setup.game ?? usual).config;
  const parts = ["dots", "rounds", "starts"] as const;
  const marked = (part: Part): string => (at(part).errors.length > 0 ? "wrong" : "");
  return (
    <div class="numbers">
      <div class="fields">
        <Field label={say("dots")}>
          <Input
            numeric
            id="dots"
            class={marked("dots")}
            label={say("dots")}
            min={3}
            max={32}
            readOnly={board.graph !== undefined}
            value={(board.graph ? undefined : choices.dots) ?? String(board.dots)}
            set={(dots) => choose({ dots })}
          />
        </Field>
        <Field label={say("rounds")}>
          <Input
            numeric
            id="rounds"
            class={marked("rounds")}
            label={say("rounds")}
            min={1}
            value={choices.rounds ?? String(match.rounds)}
            set={(rounds) => choose({ rounds })}
          />
        </Field>
        <Field label={say("starts")}>
          <Starter choices={choices} usual={usual} />
        </Field>
      </div>
      {parts.map((part) => (
        <div key={part} id={`${part}-remarks`}>
          <Remarks {...at(part)} />
        </div>
      ))}
    </div>
  );
}

function Advanced({ choices, at }: Props): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  const needsMending = (state.setup.unsound && choices.variant === ownFile) || at("seed").errors.length > 0;
  return (
    <details id="advanced" open={unfolded || needsMending} onToggle={(event) => setUnfolded(event.currentTarget.open)}>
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
            onInput={(event) => chooseGame({ variant: ownFile, toml: event.currentTarget.value })}
          />
        </Field>
        <Field label={say("matchSeed")}>
          <Input
            numeric
            id="seed"
            label={say("matchSeed")}
            min={0}
            value={choices.seed}
            set={(seed) => choose({ seed })}
          />
        </Field>
        <Remarks {...at("seed")} />
      </div>
    </details>
  );
}

/** What has no field. A file that was written by hand gets the terminal's words, with their places. */
function Foot({ choices, findings }: { choices: Choices; findings: Findings }): JSX.Element {
  const refused = state.setup.errors.length > 0;
  const problems = refused ? findings.errors : findings.warnings;
  const words = allInWords(
    choices.variant === ownFile ? problems : problems.map((each) => ({ ...each, inFile: false })),
  );
  return (
    <div class="foot stack">
      <p
        id="setup-problem"
        class={refused ? "problem" : "problem mild"}
        role="alert"
        tabIndex={0}
        hidden={!refused && !words}
      >
        {words || (refused && say("mendMarked"))}
      </p>
      <div class="buttons">
        <button id="start" class="primary" disabled={refused}>
          {say("start")}
        </button>
        <button id="cancel" type="button" onClick={closeDialog}>
          {say("close")}
        </button>
      </div>
    </div>
  );
}

export function SetupDialog({ choices }: { choices: Choices }): JSX.Element {
  const { usual, game, unsound } = state.setup;
  const at = (part: Part): Findings =>
    unsound
      ? part === "game"
        ? state.setup
        : noFindings
      : only(state.setup, (problem) => partOf(problem, choices) === part);
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(startChosen(choices));
  };
  return (
    <Dialog id="setup" title={say("setup")}>
      <GameButton
        id="variant"
        label={say("variant")}
        game={unsound ? undefined : (game ?? usual)?.config}
        current={choices.variant}
        opened={state.setup.atGallery}
        pick={(variant) => chooseGame({ variant })}
      />
      <form class="stack" noValidate onSubmit={submit}>
        <p id="setup-rules" tabIndex={0} class="soft">
          {game && rulesInWords(game)}
        </p>
        {usual && (
          <fieldset class="stack" disabled={unsound}>
            <Numbers choices={choices} usual={usual} at={at} />
            <Players choices={choices} usual={usual} findings={at("players")} />
          </fieldset>
        )}
        <Advanced choices={choices} at={at} />
        <Foot choices={choices} findings={at("game")} />
      </form>
    </Dialog>
  );
}

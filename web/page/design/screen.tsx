import type { JSX } from "preact";
import { Sketch } from "../board/sketch";
import { componentOf, toggled, upTo } from "../engine/games";
import type { Rules } from "../engine/types";
import type { Component, Listing } from "../engine/listing";
import { Field, FileButton, Input, type Option, Problems, Select } from "../parts/controls";
import { download } from "../parts/files";
import { Parameters } from "../parts/parameters";
import { GameSelect } from "../parts/variants";
import { start } from "../play/match";
import { offersOf, share } from "../share/offers";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { say, term } from "../words/words";
import { analyse, change, changeRule, designSetup, forget, keep, startFrom, startFromFile } from "./draft";
import { Verdict } from "./verdict";

const graphs = [
  "petersen",
  "cube",
  "octahedron",
  "icosahedron",
  "k3,3",
  "k4,4",
  "wheel5",
  "wheel6",
  "grid3x3",
  "grid4x4",
  "triangular4",
];

function BoardForm({ board = {}, rule }: { board: Rules["board"]; rule?: Component }): JSX.Element {
  const { layout } = state.design;
  const { graph, dots, seats, missing = [] } = board;
  const numbers = ([least, most]: [number, number] = [0, 0]): Option[] =>
    upTo(most - least + 1).map((index) => [String(least + index), String(least + index)]);
  const toggle = (line: string): void =>
    change({ board: { ...board, missing: toggled(missing, line).length > 0 ? toggled(missing, line) : undefined } });
  const within = (count: number): string[] | undefined =>
    board.missing?.filter((line) => Number(line.split("-")[1]) <= count);
  return (
    <section class="stack">
      <h2>{say("boardTitle")}</h2>
      <div class="fields">
        <Field label={say("shape")}>
          <Select
            id="graph"
            label={say("shape")}
            value={graph ?? ""}
            options={[["", say("allJoined")], ...graphs.map((name): Option => [name, term("graph", name)])]}
            set={(name) => change({ board: name ? { graph: name, seats } : { dots: 6, seats } })}
          />
        </Field>
        {!graph && (
          <Field label={say("dots")}>
            <Select
              id="dots"
              label={say("dots")}
              value={String(dots)}
              options={numbers(rule?.dots)}
              set={(count) => change({ board: { ...board, dots: Number(count), missing: within(Number(count)) } })}
            />
          </Field>
        )}
        <Field label={say("seats")}>
          <Select
            id="seat-count"
            label={say("seats")}
            value={String(seats)}
            options={numbers(rule?.seats)}
            set={(count) => change({ board: { ...board, seats: Number(count) } })}
          />
        </Field>
      </div>
      <div id="board-sketch">
        {layout && (
          <Sketch
            label={say("boardTitle")}
            board={layout}
            chosen={layout.lines.filter((line) => !missing.includes(line))}
            toggle={toggle}
          />
        )}
      </div>
      <small>{say("tapToRemove")}</small>
    </section>
  );
}

function Outcome({ draft }: { draft: Rules }): JSX.Element {
  const { checked, toml, analysis, kept } = state.design;
  return (
    <div class="stack outcome">
      <h2>{say("inWords")}</h2>
      <p id="design-rules" lang="en">
        {checked?.rules}
      </p>
      {analysis && <Verdict analysis={analysis} />}
      <pre id="design-toml" class="card" tabIndex={0}>
        {toml}
      </pre>
      <div class="buttons">
        <button id="keep" disabled={!checked} onClick={() => attempt(keep(draft))}>
          {say("keep")}
        </button>
        <button
          id="save-toml"
          disabled={!checked}
          onClick={() => download(designSetup().variant, toml, "application/toml")}
        >
          {say("downloadToml")}
        </button>
        <button
          id="share-design"
          disabled={!checked}
          onClick={() => attempt(share(offersOf(undefined, designSetup())))}
        >
          {say("share")}
        </button>
      </div>
      <ul id="designs" class="stack">
        {Object.entries(kept).map(([key, design]) => (
          <li key={key} class="spread quiet">
            <button onClick={() => attempt(startFrom(design))}>{key.slice(1)}</button>
            <button aria-label={`${say("remove")}: ${key.slice(1)}`} onClick={() => attempt(forget(key))}>
              ×
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function DesignScreen({ draft, listing }: { draft: Rules; listing: Listing }): JSX.Element {
  const { layout, checked, problem, warnings } = state.design;
  const rule = componentOf(listing, "rule", draft.rule?.plugin);
  const rules = listing.components
    .filter(({ kind }) => kind === "rule")
    .map(({ name }): Option => [name, term("rule", name, term("variant", name))]);
  const board = layout && { ...layout, lines: layout.lines.filter((line) => !draft.board?.missing?.includes(line)) };
  return (
    <main class="design">
      <div class="stack form">
        <div class="fields">
          <GameSelect label={say("startFrom")} set={(game) => startFrom({ ...game, description: undefined })} />
          <FileButton id="design-file" label={say("openToml")} use={([file]) => startFromFile(file)} />
        </div>
        <div class="fields">
          <Field label={say("name")}>
            <Input
              id="design-name"
              label={say("name")}
              maxLength={40}
              value={draft.name ?? ""}
              set={(name) => change({ name: name.trim() || undefined })}
            />
          </Field>
          <Field label={say("description")}>
            <Input
              label={say("description")}
              maxLength={200}
              value={draft.description ?? ""}
              set={(text) => change({ description: text || undefined })}
            />
          </Field>
        </div>
        <BoardForm board={draft.board} rule={rule} />
        <h2>{say("rule")}</h2>
        <Select id="rule" label={say("rule")} value={rule?.name ?? ""} options={rules} set={changeRule} />
        <Parameters
          parameters={rule?.parameters ?? []}
          table={draft.rule ?? {}}
          seats={draft.board?.seats ?? 2}
          board={board}
          set={(table) => change({ rule: table })}
        />
      </div>
      <Outcome draft={draft} />
      <div class="foot stack">
        <Problems id="design-problem" problem={problem} warnings={warnings} />
        <div class="buttons">
          <button id="play-design" class="primary" disabled={!checked} onClick={() => attempt(start(designSetup()))}>
            {say("playIt")}
          </button>
          <button
            id="analyse"
            disabled={!checked || state.solving === "setup.analyse"}
            onClick={() => attempt(analyse())}
          >
            {say(state.solving === "setup.analyse" ? "analysing" : "isItFair")}
          </button>
        </div>
      </div>
    </main>
  );
}

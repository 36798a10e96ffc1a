import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { componentOf } from "../engine/games";
import type { Listing } from "../engine/listing";
import type { Rules } from "../engine/types";
import { FileButton } from "../parts/controls";
import { Gallery } from "../parts/gallery";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { say } from "../words/words";
import { BoardForm } from "./board-form";
import { analyse } from "./draft";
import { widened } from "./fit";
import { Keeping, Received, Shelf } from "./keeping";
import { Outcome } from "./outcome";
import { MainRules, MoreRules, type RuleProps, RuleSelect } from "./rule-form";
import { startFromFile, startFromGallery } from "./shelf";
import { Verdict } from "./verdict";

function StartFrom(): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const pick = (choice: string): void => {
    setChoosing(false);
    attempt(startFromGallery(choice));
  };
  return (
    <div id="starts-from" class="spread">
      <button id="game" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {say("startFrom")}
      </button>
      <FileButton id="design-file" label={say("openDesign")} use={([file]) => startFromFile(file)} />
      {choosing && <Gallery pick={pick} close={() => setChoosing(false)} />}
    </div>
  );
}

export function DesignScreen({ draft, listing }: { draft: Rules; listing: Listing }): JSX.Element {
  const { layout, findings, analysis, received } = state.design;
  const rule = widened(draft.rule ?? {}, listing);
  const part = componentOf(listing, "rule", rule.plugin);
  const board = layout && { ...layout, lines: layout.lines.filter((line) => !draft.board?.missing?.includes(line)) };
  const form: RuleProps | undefined = part && {
    owner: part.name,
    seats: draft.board?.seats ?? 2,
    board,
    part,
    rule,
    findings,
  };
  return (
    <main class="design">
      <div class="stack form">
        {received && <Received game={received} />}
        <StartFrom />
        {form ? <MainRules {...form} /> : <RuleSelect listing={listing} name="" />}
        <BoardForm board={draft.board} part={part} />
        {form && <MoreRules {...form} listing={listing} />}
        <Keeping draft={draft} />
        <Shelf />
      </div>
      <div class="outcome">
        {analysis && (
          <Verdict analysis={analysis} longer={state.solving ? undefined : (seconds) => attempt(analyse(seconds))} />
        )}
        <Outcome part={part} />
      </div>
    </main>
  );
}

import type { JSX } from "preact";
import { componentOf } from "../engine/games";
import type { Listing } from "../engine/listing";
import type { Rules } from "../engine/types";
import { FileButton } from "../parts/controls";
import { GameSelect } from "../parts/variants";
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
        <div id="starts-from" class="spread end">
          <GameSelect label={say("startFrom")} set={startFromGallery} />
          <FileButton id="design-file" label={say("openDesign")} use={([file]) => startFromFile(file)} />
        </div>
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

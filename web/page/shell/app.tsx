// The header, the screen and the dialogs.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openClass } from "../class/event";
import { ClassScreen } from "../class/screen";
import { openDesign } from "../design/shelf";
import { DesignScreen } from "../design/screen";
import { FriendDialog, JoinDialog, PasteDialog, SendDialog } from "../friend/dialogs";
import { FriendScreen } from "../friend/screen";
import { LearnScreen } from "../learn/screen";
import { openStudy } from "../learn/study";
import { Dialog } from "../parts/dialog";
import { once } from "../parts/echo";
import { Notice, Searching } from "../parts/messages";
import { openSetup } from "../play/choices";
import { Help } from "../play/help";
import { restart } from "../play/match";
import { RecentDialog } from "../play/recent-dialog";
import { PlayScreen } from "../play/screen";
import { SetupDialog } from "../play/setup";
import { openPuzzles } from "../puzzles/puzzles";
import { PuzzleScreen } from "../puzzles/screen";
import { reopenRecord } from "../record/record";
import { RecordScreen } from "../record/screen";
import { ShareDialog } from "../share/dialog";
import { attempt, go } from "../state/actions";
import { type Screen, state, update } from "../state/state";
import { titleOf } from "../words/titles";
import { say } from "../words/words";
import { Menu } from "./menu";

const openers: Partial<Record<Screen, () => Promise<void>>> = {
  design: openDesign,
  learn: openStudy,
  puzzles: openPuzzles,
  class: openClass,
  record: reopenRecord,
};

/** Nothing until its data has come. */
function currentScreen(): JSX.Element | undefined {
  const { screen, match, record, design, learn, puzzles, listing } = state;
  const puzzle = puzzles.puzzle ?? puzzles.empty;
  switch (screen) {
    case "play":
      return match?.friend ? (
        <FriendScreen match={match} friend={match.friend} />
      ) : (
        match && <PlayScreen match={match} />
      );
    case "record":
      return record && <RecordScreen record={record} />;
    case "design":
      return design.draft && listing && <DesignScreen draft={design.draft} listing={listing} />;
    case "learn":
      return learn.scene && learn.position && <LearnScreen scene={learn.scene} position={learn.position} />;
    case "puzzles":
      return puzzle && <PuzzleScreen scene={puzzle} />;
    case "class":
      return listing && <ClassScreen listing={listing} />;
  }
}

function Header({ helps }: { helps: boolean }): JSX.Element {
  const { screen, match } = state;
  return (
    <header>
      <h1>
        Sim <span id="title">{screen === "play" ? match && titleOf(match.game.config) : say(`screen.${screen}`)}</span>
      </h1>
      <Searching />
      <nav>
        {screen === "play" ? (
          <button key="new" id="new-game" onClick={once("new", restart)}>
            {say("newGame")}
          </button>
        ) : (
          <button key="back" id="back" onClick={once("new", () => go("play"))}>
            {say("backToGame")}
          </button>
        )}
        {screen === "play" && (
          <button id="open-setup" onClick={() => attempt(openSetup())}>
            {say("setup")}
          </button>
        )}
        {helps && (
          <button id="open-help" aria-label={say("help")} onClick={() => update({ dialog: "help" })}>
            ?
          </button>
        )}
        <button id="open-menu" aria-label={say("menu")} onClick={() => update({ dialog: "menu", notice: "" })}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M2 4h12M2 8h12M2 12h12" />
          </svg>
        </button>
      </nav>
    </header>
  );
}

export function App(): JSX.Element {
  const { screen, dialog, question, joining, match, record, learn, puzzles, setup } = state;
  const game = { play: match, record, learn: learn.scene, puzzles: puzzles.empty, design: undefined, class: undefined }[
    screen
  ]?.game;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (match) attempt(openers[screen]?.() ?? Promise.resolve());
  }, [screen, match === undefined]);
  return (
    <>
      <Header helps={game !== undefined} />
      {!dialog && !joining && <Notice />}
      {currentScreen() ?? <main />}
      <p id="announcer" role="status">
        {state.announcement}
      </p>
      {dialog === "menu" && <Menu />}
      {dialog === "share" && <ShareDialog />}
      {dialog === "recent" && <RecentDialog />}
      {dialog === "friend" && match && <FriendDialog match={match} />}
      {dialog === "send" && match?.friend && <SendDialog match={match} friend={match.friend} />}
      {dialog === "paste" && <PasteDialog />}
      {joining && <JoinDialog {...joining} />}
      {dialog === "help" && game && <Help game={game} />}
      {dialog === "setup" && setup.choices && <SetupDialog choices={setup.choices} />}
      {question && (
        <Dialog id="question" title={question.text} close={() => question.answer(false)}>
          <div class="buttons">
            <button id="no" class="primary" onClick={() => question.answer(false)}>
              {say("cancel")}
            </button>
            <button id="yes" onClick={() => question.answer(true)}>
              {question.yes}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

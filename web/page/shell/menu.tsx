import type { JSX } from "preact";
import { designSetup } from "../design/draft";
import { designMatch, mayBeKept } from "../design/shelf";
import { Field, FileButton, Select } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { openSetup } from "../play/choices";
import { start, withoutHints } from "../play/match";
import { openRecord } from "../record/record";
import { downloader } from "../share/download";
import { offersOf, share } from "../share/offers";
import { attempt, go, prefer } from "../state/actions";
import { state, update } from "../state/state";
import { say } from "../words/words";

/** From the designer, the friend is invited to the design. */
async function inviteFriend(): Promise<void> {
  if (state.screen === "design" && state.design.checked) await start(designSetup());
  update({ dialog: "friend" });
}

export function Menu(): JSX.Element {
  const { match, record, screen, preferences } = state;
  const offers = screen === "record" ? offersOf(record) : offersOf(withoutHints() ? undefined : match, match?.setup);
  const download = downloader();
  return (
    <Dialog id="menu" title={say("menu")}>
      <div class="choices">
        <button id="menu-games" onClick={() => attempt(openSetup(true))}>
          {say("otherGames")}
        </button>
        <button id="menu-setup" onClick={() => attempt(openSetup())}>
          {say("setup")}
        </button>
        <button id="menu-friend" onClick={() => attempt(inviteFriend())}>
          {say("playFriend")}
        </button>
        <button id="menu-recent" onClick={() => update({ dialog: "recent" })}>
          {say("recentGames")}
        </button>
        <button
          id="menu-share"
          disabled={offers.length === 0 || (screen !== "play" && screen !== "record")}
          onClick={() => attempt(share(offers))}
        >
          {say("share")}
        </button>
        {(["puzzles", "learn", "design", "class"] as const).map((to) => (
          <button id={`menu-${to}`} disabled={to === "learn" && withoutHints()} onClick={() => go(to)}>
            {say(`screen.${to}`)}
          </button>
        ))}
        {screen === "play" && match && mayBeKept(match) && (
          <button id="menu-keep" onClick={() => attempt(designMatch(match))}>
            {say("keepOrChange")}
          </button>
        )}
        <button id="download" disabled={!download} onClick={() => attempt(Promise.resolve(download?.()))}>
          {say("download")}
        </button>
        <FileButton id="record-file" label={say("openRecord")} use={([file]) => openRecord(file)} />
      </div>
      <div class="fields">
        <Field label={say("language")}>
          <Select
            id="language"
            label={say("language")}
            value={preferences.language === "pt" ? "pt" : "en"}
            options={[
              ["en", "English"],
              ["pt", "Português"],
            ]}
            set={(language) => prefer({ language })}
          />
        </Field>
        <Field label={say("theme")}>
          <Select
            id="theme"
            label={say("theme")}
            value={preferences.theme}
            options={(["auto", "light", "dark"] as const).map((each) => [each, say(`theme.${each}`)])}
            set={(theme) => prefer({ theme })}
          />
        </Field>
      </div>
    </Dialog>
  );
}

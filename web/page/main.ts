// Puts the parts of the page together.
import { Board } from "./board";
import { drawControls } from "./controls";
import { element, html, input, messageOf, onClick, select } from "./dom";
import { Engine } from "./engine";
import { Match } from "./match";
import { announce, announceState, complain, drawPanel } from "./panel";
import { SetupDialog } from "./setup";
import { load, save } from "./storage";
import type { Setup } from "./types";
import { Viewer } from "./viewer";
import { isUnnamed, setLanguage } from "./words";

const preferences = load("preferences", {
  language: navigator.language.startsWith("pt") ? "pt" : "en", theme: "auto", practice: false, autoNext: false,
});

// An engine of its own answers the dialog and the viewer while the computer thinks.
const clerk = new Engine();
const match = new Match(preferences, draw, complain);
const board = new Board((line) => match.play(line), announce);
const dialog = new SetupDialog(clerk, start);
const viewer = new Viewer(clerk, () => {
  match.halt(viewer.state !== undefined);
  draw(true);
});

function draw(moved: boolean): void {
  const state = viewer.state ?? match.state;
  if (!state) return;
  const live = viewer.state === undefined;
  const practice = live && preferences.practice;
  const focused = document.activeElement;
  element("playing").hidden = element("options").hidden = !live;
  element("viewing").hidden = live;
  board.draw(state, {
    playable: live && match.personToMove,
    losing: practice ? state.round.losing : [],
    values: practice ? match.values : {},
    slip: practice && match.review?.slip ? state.round.steps[match.review.slip.index].move : "",
  });
  drawPanel(state, live);
  if (viewer.state) viewer.draw(viewer.state);
  else drawControls(match, state, practice);
  // A button that has gone would take the keyboard's place in the page with it.
  if (focused instanceof HTMLButtonElement && !focused.closest("dialog") && (focused.disabled || focused.offsetParent === null)) board.focus();
  if (!moved) return;
  complain("");
  announceState(state, live);
}

async function start(setup: Setup, seed?: number): Promise<void> {
  await match.start(setup, seed);
  if (viewer.state) viewer.close();
}

const restart = (setup: Setup): Promise<void> => start(setup).catch((error: unknown) => complain(messageOf(error)));

function applyPreferences(): void {
  setLanguage(preferences.language);
  document.documentElement.dataset.theme = preferences.theme;
  select("language").value = preferences.language;
  select("theme").value = preferences.theme;
  input("practice").checked = preferences.practice;
  input("auto-next").checked = preferences.autoNext;
}

for (const id of ["language", "theme", "practice", "auto-next"]) {
  element(id).addEventListener("change", () => {
    Object.assign(preferences, {
      language: select("language").value, theme: select("theme").value,
      practice: input("practice").checked, autoNext: input("auto-next").checked,
    });
    save("preferences", preferences);
    applyPreferences();
    match.refresh();
  });
}

select("level").addEventListener("change", () => {
  const players = match.state?.config.players.map((player) => ({
    plugin: player.plugin === "human" ? "human" : select("level").value, colour: player.colour, name: isUnnamed(player) ? "" : player.name,
  }));
  void restart({ ...match.setup, overrides: { ...match.setup.overrides, players } });
});

onClick("new-game", () => restart(match.setup));
onClick("open-setup", () => dialog.open(match.setup));
onClick("open-help", () => element<HTMLDialogElement>("help").showModal());
onClick("close-help", () => element<HTMLDialogElement>("help").close());
onClick("next", () => match.nextRound());
onClick("undo", () => match.undo());
onClick("values", () => match.showValues());
onClick("resign", () => match.resign());
onClick("open-record", () => input("record-file").click());
onClick("download", () => {
  const href = URL.createObjectURL(new Blob([match.state?.record ?? ""], { type: "application/jsonl" }));
  html("a", { href, download: "sim-match.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});

applyPreferences();
match.restore().catch((error: unknown) => complain(messageOf(error)));

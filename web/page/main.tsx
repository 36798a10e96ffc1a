// Opens what is stored or linked to, and draws the state whenever it changes.
import { render } from "preact";
import { loadDesigns } from "./design/draft";
import { clerk } from "./engine/engine";
import { study } from "./learn/study";
import { ignoreEchoes } from "./parts/echo";
import { openMatch, start } from "./play/match";
import { builtIn } from "./share/copy";
import { linkMark, openingIn } from "./share/link";
import { App } from "./shell/app";
import { attempt, loadPreferences } from "./state/actions";
import { onChange, screens, state, update } from "./state/state";
import { locale } from "./words/words";

function draw(): void {
  const root = document.documentElement;
  if (root.lang !== locale()) root.lang = locale();
  if (root.dataset.theme !== state.preferences.theme) root.dataset.theme = state.preferences.theme;
  render(<App />, document.getElementById("app") ?? document.body);
}

function showNamedScreen(): void {
  const screen = screens.find((name) => location.hash === `#${name}` && (name !== "record" || state.record));
  update({ screen: screen ?? "play", dialog: undefined });
}

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment.startsWith(linkMark)) return;
  // A game must not start again with each reload.
  history.replaceState(null, "", location.href.split("#")[0]);
  const opening = await openingIn(fragment);
  if (!("setup" in opening)) return study(opening);
  await clerk.call("setup.check", opening);
  await start(opening.setup, { careful: true });
}

async function open(): Promise<void> {
  showNamedScreen();
  await openMatch();
  addEventListener("popstate", () => {
    showNamedScreen();
    attempt(followLink());
  });
  if (builtIn && !("setup" in builtIn) && ["", "#learn"].includes(location.hash)) await study(builtIn);
  await followLink();
}

onChange(draw);
ignoreEchoes();
loadPreferences();
loadDesigns();
attempt(open());

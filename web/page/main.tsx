// Opens what is stored or linked to, and draws the state whenever it changes.
import { render } from "preact";
import { loadDesigns } from "./design/shelf";
import { study } from "./learn/study";
import { ignoreEchoes } from "./parts/echo";
import { openMatch } from "./play/match";
import { loadRecent } from "./play/recent";
import { builtIn } from "./share/copy";
import { followAddress } from "./share/follow";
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
  const screen = screens.find((name) => location.hash === `#${name}`);
  update({ screen: screen ?? "play", dialog: undefined });
}

async function open(): Promise<void> {
  showNamedScreen();
  await openMatch();
  addEventListener("popstate", () => {
    showNamedScreen();
    attempt(followAddress());
  });
  if (builtIn && !("setup" in builtIn) && location.hash === "") await study(builtIn);
  await followAddress();
}

onChange(draw);
ignoreEchoes();
loadPreferences();
loadDesigns();
loadRecent();
attempt(open(), () => location.reload());

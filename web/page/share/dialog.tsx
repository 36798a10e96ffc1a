import type { JSX } from "preact";
import { savePicture } from "../learn/study";
import { Dialog } from "../parts/dialog";
import { download } from "../parts/files";
import { attempt } from "../state/actions";
import { state, update } from "../state/state";
import { say } from "../words/words";
import { copyOpeningOn } from "./copy";
import { Link } from "./handout";
import { isServed } from "./link";
import { share } from "./offers";

export function ShareDialog(): JSX.Element {
  const { offers, chosen, link } = state.share;
  const { opening } = offers[chosen];
  const positions = offers.flatMap((offer) => ("setup" in offer.opening ? [] : [offer.opening]));
  return (
    <Dialog id="share" title={say("share")}>
      <div class="buttons" role="radiogroup" aria-labelledby="share-title">
        {offers.map(({ kind }, index) => (
          <label class="inline">
            <input
              type="radio"
              name="offer"
              value={kind}
              checked={index === chosen}
              onChange={() => attempt(share(offers, index))}
            />
            {say(`share.${kind}`)}
          </label>
        ))}
      </div>
      {isServed() && link ? (
        <Link link={link} />
      ) : (
        <p id="no-link">{say(isServed() ? "tooLongForLink" : "noLinkFromFile")}</p>
      )}
      <button id="save-copy" onClick={() => download("sim-game.html", copyOpeningOn(opening), "text/html")}>
        {say("saveCopy")}
      </button>
      {positions.length > 0 && (
        <button id="share-picture" onClick={() => attempt(savePicture(positions[0]))}>
          {say("savePicture")}
        </button>
      )}
      {state.screen === "play" && <button onClick={() => update({ dialog: "friend" })}>{say("playFriend")}</button>}
    </Dialog>
  );
}

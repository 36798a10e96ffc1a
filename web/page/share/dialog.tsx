import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import qrcode from "qrcode-generator";
import { upTo } from "../engine/games";
import { Dialog } from "../parts/dialog";
import { download } from "../parts/files";
import { attempt } from "../state/actions";
import { state, update } from "../state/state";
import { say } from "../words/words";
import { copyOpeningOn } from "./copy";
import { share } from "./offers";

const maxQrBytes = 2953;
const quietZone = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  const [size, path] = useMemo(() => {
    const code = qrcode(0, "L");
    code.addData(text);
    code.make();
    const all = upTo(code.getModuleCount());
    return [
      all.length + 2 * quietZone,
      all
        .flatMap((y) => all.filter((x) => code.isDark(y, x)).map((x) => `M${x + quietZone} ${y + quietZone}h1v1h-1z`))
        .join(""),
    ];
  }, [text]);
  return (
    <svg id="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("qrCode")} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}

function Link({ link }: { link: string }): JSX.Element {
  if (!location.protocol.startsWith("http")) return <p id="no-link">{say("noLinkFromFile")}</p>;
  if (!link) return <p id="no-link">{say("tooLongForLink")}</p>;
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(link);
    update({ notice: say("copied") });
  };
  return (
    <>
      {link.length <= maxQrBytes ? <QrCode text={link} /> : <p>{say("tooLongForQr")}</p>}
      <div class="spread">
        <input
          id="link"
          readOnly
          aria-label={say("link")}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {isSecureContext && (
          <button class="primary" onClick={() => attempt(copy())}>
            {say("copyLink")}
          </button>
        )}
      </div>
    </>
  );
}

export function ShareDialog(): JSX.Element {
  const { offers, chosen, link } = state.share;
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
      <Link link={link} />
      <button
        id="save-copy"
        onClick={() => download("sim-game.html", copyOpeningOn(offers[chosen].opening), "text/html")}
      >
        {say("saveCopy")}
      </button>
    </Dialog>
  );
}

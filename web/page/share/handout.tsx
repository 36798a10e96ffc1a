// A link or a code, with the ways to pass it on.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import qrcode from "qrcode-generator";
import { upTo } from "../engine/games";
import { attempt } from "../state/actions";
import { update } from "../state/state";
import { say } from "../words/words";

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

export function Copyable({ kind, text }: { kind: "link" | "code"; text: string }): JSX.Element {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    update({ notice: say(`copied.${kind}`) });
  };
  // It also rejects when the person closes the device's own dialog, and Copy is there in any case.
  const pass = (): void => void navigator.share(kind === "link" ? { url: text } : { text }).catch(() => {});
  const Field = kind === "code" ? "textarea" : "input"; // a code is seen whole, so that it can be typed
  return (
    <div class="spread">
      <Field
        id={kind}
        readOnly
        aria-label={say(kind)}
        value={text}
        onFocus={(event: Event) => (event.target as HTMLInputElement).select()}
      />
      {isSecureContext && (
        <button id="copy" class="primary" onClick={() => attempt(copy())}>
          {say("copyLink")}
        </button>
      )}
      {"share" in navigator && <button onClick={pass}>{say("share")}</button>}
    </div>
  );
}

export function Link({ link }: { link: string }): JSX.Element {
  return (
    <>
      <Copyable kind="link" text={link} />
      {link.length <= maxQrBytes ? <QrCode text={link} /> : <p>{say("tooLongForQr")}</p>}
    </>
  );
}

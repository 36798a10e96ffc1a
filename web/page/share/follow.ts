// Opens the link in the address bar, or one that was pasted.
import { clerk } from "../engine/engine";
import { moveMark } from "../friend/code";
import { receive } from "../friend/friend";
import { study } from "../learn/study";
import { isStored, start } from "../play/match";
import { linkMark, openingIn, pageAddress } from "./link";

/** Or else each reload would open the link again. */
const clearAddress = (): void => history.replaceState(null, "", pageAddress());

async function open(fragment: string): Promise<void> {
  if (fragment.startsWith(moveMark)) return receive(fragment.slice(moveMark.length));
  const opening = await openingIn(fragment);
  if ("setup" in opening) {
    await clerk.call("setup.check", opening);
    await start(opening.setup);
  } else {
    clearAddress();
    await study(opening);
  }
}

/** The link stays in the address until its game is stored, so that a reload at any moment finds one or the other. */
export async function followAddress(): Promise<void> {
  const fragment = location.hash;
  if (![linkMark, moveMark].some((mark) => fragment.startsWith(mark))) return;
  try {
    await open(fragment);
  } finally {
    if (location.hash === fragment && isStored()) clearAddress();
  }
}

/** A bare code, or a message that has a link in it. */
export const followPasted = (text: string): Promise<void> =>
  open(new RegExp(`(${linkMark}|${moveMark})[\\w-]*`).exec(text)?.[0] ?? moveMark + text);

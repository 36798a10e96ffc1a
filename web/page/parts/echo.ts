// The second half of a double tap must not act for the next person, or on whatever has come to lie
// under the finger.

const echoMs = 350;
const echoPixels = 16;
const repeatMs = 600;

let pointer = { x: NaN, y: NaN };
let acted = { ...pointer, time: -Infinity, name: "" };
let swallowing = false;

/** After this, a tap at once in the same place is ignored. */
export function settle(name = ""): void {
  acted = { ...pointer, time: performance.now(), name };
}

/** A button's action, which a quick second press does not repeat. */
export const once = (name: string, act: () => void) => (): void => {
  if (acted.name === name && performance.now() - acted.time < repeatMs) return;
  act();
  settle(name);
};

export function ignoreEchoes(): void {
  addEventListener(
    "pointerdown",
    (event) => {
      pointer = { x: event.clientX, y: event.clientY };
      swallowing =
        event.timeStamp - acted.time < echoMs && Math.hypot(pointer.x - acted.x, pointer.y - acted.y) < echoPixels;
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      [pointer, swallowing] = [{ x: NaN, y: NaN }, false];
      if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
        event.preventDefault();
    },
    true,
  );
  for (const type of ["pointerdown", "pointerup", "click"])
    addEventListener(
      type,
      (event) => {
        if (!swallowing) return;
        event.stopPropagation();
        event.preventDefault();
      },
      true,
    );
}

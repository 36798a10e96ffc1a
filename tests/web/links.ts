// Links, as the tests of sharing read and write them.
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { served } from "./harness";

export const linkTo = async (opening: unknown): Promise<string> =>
  `${await served()}#sim1=${deflateSync(JSON.stringify(opening)).toString("base64url")}`;

export async function scanned(page: Page): Promise<string | undefined> {
  const [side, pixels] = await page.$eval("#qr", (code) => {
    const size = 4 * (code as SVGSVGElement).viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(size, size).getContext("2d") as OffscreenCanvasRenderingContext2D;
    Object.assign(canvas, { fillStyle: "#fff" }).fillRect(0, 0, size, size);
    canvas.scale(4, 4);
    Object.assign(canvas, { fillStyle: "#000" }).fill(new Path2D(code.querySelector("path")?.getAttribute("d") ?? ""));
    return [size, canvas.getImageData(0, 0, size, size).data.join()] as const;
  });
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), side, side)?.data;
}

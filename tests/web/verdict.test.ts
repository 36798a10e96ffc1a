// What the designer says of a game's fairness. tests/core/verdict_test.cpp tests the judgement itself.
import assert from "node:assert/strict";
import { fromMenu, onPage, phone, shows, text, use } from "./harness";

/** Notes the time that each analysis asks for, and gives it too little to finish a round of strong players. */
const hurried = `
  window.asked = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (typeof message === "string" && message.includes('"setup.analyse"')) {
      const request = JSON.parse(message);
      window.asked.push(request.seconds ?? "usual");
      message = JSON.stringify({ ...request, seconds: 0.05 });
    }
    post.call(this, message, ...rest);
  };`;

for (const [locale, heading, button] of [
  ["en-GB", /^Cannot tell yet/, "Check again for 10 seconds"],
  ["pt-BR", /^Ainda não dá para saber/, "Analisar por 10 segundos"],
] as const)
  onPage(
    `too few rounds give no verdict, but a longer run (${locale})`,
    { ...phone, locale },
    async (page) => {
      await fromMenu(page, "#menu-design");
      await use(page, "#analyse");
      await shows(page, "#verdict", heading);
      assert.ok(((await page.locator("#verdict h3").boundingBox())?.y ?? -1) >= 0, "the heading is in view");
      assert.doesNotMatch(await text(page, "#verdict"), /\b(seat|lugar)|undefined/i);
      assert.equal(await text(page, "#analyse-longer"), button);
      await use(page, "#analyse-longer");
      await page.waitForFunction("window.asked.length === 2");
      assert.deepEqual(await page.evaluate("window.asked"), ["usual", 10]);
    },
    hurried,
  );

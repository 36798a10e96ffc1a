// Why the engine has refused a file as a record, in the page's language.
import { figure, say } from "../words/words";

function isRecord(text: string): boolean {
  try {
    return (JSON.parse(text.trimStart().split("\n", 1)[0]) as { format?: unknown }).format === "sim-record";
  } catch {
    return false;
  }
}

/** What is left after the usual mistakes is a record that somebody has edited, which gets the engine's `message` too. */
export function whyRefused(name: string, text: string, message: string): string {
  if (!isRecord(text)) return say("notARecord", { name });
  if (message.includes("from a newer Sim")) return say("recordTooNew", { name });
  if (/has no (finished )?round/.test(message)) return say("recordEmpty", { name });
  const most = /opens at most ([\d,]+) rounds/.exec(message)?.[1].replaceAll(",", "");
  if (most) return say("recordTooLong", { name, rounds: figure(Number(most)) });
  return `${say("recordUnsound", { name })}\n${message}`;
}

/** The engine has two: of a last line that is half written, and of a plugin that has changed. */
export const warningsInWords = (warnings: string[]): string[] => [
  ...new Set(warnings.map((warning) => say(warning.includes("half written") ? "recordTorn" : "recordOlderRule"))),
];

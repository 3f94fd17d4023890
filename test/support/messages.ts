import { buildSync } from "esbuild";
import type { Frame, Page } from "puppeteer-core";
import { packageRoot } from "../../lib/node/files/package-root.ts";
import type { ChromiumSession } from "./chromium.ts";
import { withTabId } from "./gathering.ts";

/** The messaging library itself, so that no test knows what it puts on the wire. */
const [{ text: LIBRARY }] = buildSync({
  stdin: { contents: 'export * from "@webext-core/messaging"', resolveDir: packageRoot() },
  bundle: true,
  globalName: "library",
  write: false,
}).outputFiles;

/** The source of a function that sends the message. An error does not cross from a tab, so it comes as a value. */
const senderOf = (type: string, data: unknown): string => `() => {
  ${LIBRARY}
  return library.defineExtensionMessaging().sendMessage(${JSON.stringify(type)}, ${JSON.stringify(data)})
    .then((reply) => ({ reply }), ({ message }) => ({ error: message }));
}`;

function replyOf(outcome: unknown): unknown {
  const { reply, error } = outcome as { reply?: unknown; error?: string };
  if (error !== undefined) throw new Error(error);
  return reply;
}

/** Sends a message as one of Clew's pages does. It gives the reply, or throws the handler's error. */
export async function ask(page: Page | Frame, type: string, data?: unknown): Promise<unknown> {
  return replyOf(await page.evaluate(`(${senderOf(type, data)})()`));
}

/** The same, as a content script in `page` would. */
export async function sendFrom(
  clew: ChromiumSession,
  page: Page,
  type: string,
  data?: unknown,
): Promise<unknown> {
  const script = `chrome.scripting.executeScript({ target: { tabId }, func: ${senderOf(type, data)} })`;
  return replyOf(await withTabId(clew, page, `${script}.then(([{ result }]) => result)`));
}

import browser, { type Windows } from "webextension-polyfill";
import { defineMessage } from "./messaging.ts";

/** A small window of Clew's own about one subject. Its address holds only a ticket, so history keeps nothing. */
export interface OwnWindow<Subject> {
  /** For the worker's first turn. Gives the function that opens the window. */
  serve(): (subject: Subject | Promise<Subject>) => Promise<void>;
  /** For the window. */
  subject(): Promise<Subject>;
}

/** `name` is that of the window's folder in `entrypoints/`. */
export function defineWindow<Subject>(name: string, width: number, height: number): OwnWindow<Subject> {
  const askSubject = defineMessage<string, Subject>(`${name}:subject`, "extension");
  return {
    serve() {
      const subjects = new Map<string, Subject | Promise<Subject>>();
      askSubject.handle((ticket) => {
        const subject = subjects.get(ticket);
        if (!subject)
          throw new Error("Clew no longer knows what this window was for. Close it and ask again.");
        return subject;
      });
      return async (subject) => {
        const ticket = crypto.randomUUID();
        subjects.set(ticket, subject);
        const url = browser.runtime.getURL(`${name}.html#${ticket}`);
        await openCentred({ url, type: "popup", width, height });
      };
    },
    subject: () => askSubject.send(location.hash.slice(1)),
  };
}

/** Over the window in use. Left to itself, Chrome takes the screen's corner, where a small window is missed. */
async function openCentred(
  wanted: Windows.CreateCreateDataType & { width: number; height: number },
): Promise<void> {
  const { left = 0, top = 0, width = 0, height = 0 } = await browser.windows.getLastFocused();
  const place = {
    left: left + Math.max(0, Math.round((width - wanted.width) / 2)),
    top: top + Math.max(0, Math.round((height - wanted.height) / 2)),
  };
  // Chrome refuses a place that is mostly off the screen.
  await browser.windows.create({ ...wanted, ...place }).catch(() => browser.windows.create(wanted));
}

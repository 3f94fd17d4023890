import browser from "webextension-polyfill";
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
        await browser.windows.create({ url, type: "popup", width, height });
      };
    },
    subject: () => askSubject.send(location.hash.slice(1)),
  };
}

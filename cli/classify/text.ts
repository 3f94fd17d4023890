import { print } from "../output.ts";
import { pageLines } from "./for-people.ts";
import type { Say, Writer } from "./writer.ts";

/** A copy names its original if that is among the first so many. Keeping all names would take memory without end. */
const MOST_NAMES = 50_000;

/** Text for people: each page as it is done, and then the links of all lists together, which go to `links`. */
export function textWriter(links: Writer | undefined, say: Say): Writer {
  const names: string[] = [];
  return {
    placesOf: ({ subject }) => (subject ? 1 : 0),
    async write(result) {
      const { name, subject, bookmark, finding, error, copyOf } = result;
      if (subject && names.length < MOST_NAMES) names.push(name);
      if (error) say(error);
      else if (bookmark || !finding) await links?.write(result);
      else {
        const original = copyOf === undefined ? undefined : (names[copyOf - 1] ?? "an earlier page");
        await print(pageLines(result, finding, original).join("\n"));
      }
    },
    end: links?.end,
  };
}

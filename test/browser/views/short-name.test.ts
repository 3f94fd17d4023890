import { expect, test } from "vitest";
import { shortNameOf } from "../../../lib/browser/views/short-name.ts";

test.each([
  ["Games/Board_Games", "Board Games"],
  ["Arts/Music/Bands_and_Artists/B", "Bands and Artists › B"],
  ["Arts/Music/Bands_and_Artists/B/Beatles", "Beatles"],
  ["B", "B"],
])("%s is called %s", (path, name) => expect(shortNameOf(path)).toBe(name));

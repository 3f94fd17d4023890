import { expect, test } from "vitest";
import { safeJson, withoutControls } from "../../../lib/core/text/controls.ts";

const LATIN_1 = String.fromCharCode(...Array(256).keys());

test("of the control characters, only tabs and line breaks stay", () => {
  expect(withoutControls(LATIN_1)).toBe(`\t\n\n${LATIN_1.slice(0x20, 0x7f)}${LATIN_1.slice(0xa0)}`);
  expect(withoutControls("one\r\ntwo\rthree 👩‍👩‍👧")).toBe("one\r\ntwo\nthree 👩‍👩‍👧");
});

test("JSON keeps its values, and has no control character as it is", () => {
  const value = { [LATIN_1]: [LATIN_1, "\\\x9b"] };
  expect(safeJson(value)).not.toMatch(/\p{Cc}/u);
  expect(JSON.parse(safeJson(value))).toEqual(value);
});

import { expect, test } from "vitest";
import { hashOfKey } from "../../../lib/core/index/listings.ts";

test("a path has one hash, whether the engine escapes its bar and caret or not", () => {
  expect(hashOfKey("a.org/b%7cc%5ed?e")).toBe(hashOfKey("a.org/b|c^d?e"));
  expect(hashOfKey("a.org/b?c%7cd")).not.toBe(hashOfKey("a.org/b?c|d"));
});

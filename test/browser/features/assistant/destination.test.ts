import { afterEach, expect, test, vi } from "vitest";
import { CLIPBOARD } from "../../../../lib/browser/features/assistant/destination.ts";

afterEach(() => vi.unstubAllGlobals());

function frameWithoutClipboard(mayCopy) {
  const copied = new Map();
  const document = new EventTarget();
  const clipboardData = { setData: (type, text) => copied.set(type, text) };
  const copy = () => document.dispatchEvent(Object.assign(new Event("copy"), { clipboardData }));
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("document", Object.assign(document, { execCommand: () => mayCopy && copy() }));
  return { copied, copy };
}

test("a frame without a clipboard copies by command, and leaves the user's next copy alone", async () => {
  const { copied, copy } = frameWithoutClipboard(true);
  await CLIPBOARD.take("Games/Go");
  expect(copied.get("text/plain")).toBe("Games/Go");
  copied.clear();
  copy();
  expect(copied.size).toBe(0);
});

test("a path that could not be copied is not said to be", async () => {
  frameWithoutClipboard(false);
  await expect(CLIPBOARD.take("Games/Go")).rejects.toThrow("does not let Clew copy");
});

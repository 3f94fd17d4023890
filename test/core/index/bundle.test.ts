import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openBundle, packBundle } from "../../../lib/core/index/bundle.ts";
import { buildIndex } from "../../../lib/node/build/build-index.ts";
import { openBuilt } from "../../support/building.ts";

const built = await buildIndex([
  {
    date: "2026-03-01",
    async *rows() {
      yield { category: "Games/Chess", url: "http://chess.example/", description: "Openings and endgames" };
    },
  },
]);
const bytes = new Uint8Array(await (await packBundle(built)).arrayBuffer());
const open = (...parts) => openBundle(new File(parts, "mine.clew"));

describe("an index as one file", () => {
  test("comes back with the same sections, and reports progress up to 1", async () => {
    const shares = [];
    const files = await openBundle(new File([bytes], "mine.clew"), (share) => shares.push(share));
    expect(files.manifest).toEqual(built.manifest);
    for (const name of Object.keys(built.manifest.sections)) {
      expect(Buffer.compare(await files.read(name), await built.read(name))).toBe(0);
    }
    expect((await openBuilt(files)).tree.find("Games/Chess")).toBe(2);
    expect(shares.at(-1)).toBe(1);
  });

  test("is refused by name when it is another kind of file", async () => {
    await expect(open("<html>")).rejects.toThrow(/mine\.clew.*not a Clew index/);
    await expect(open()).rejects.toThrow(/mine\.clew.*not a Clew index/);
  });

  test("is refused as cut off, wherever the cut is", async () => {
    const cuts = fc.oneof(fc.integer({ min: 8, max: 1200 }), fc.integer({ min: 8, max: bytes.length - 1 }));
    await fc.assert(
      fc.asyncProperty(cuts, async (end) => {
        await expect(open(bytes.subarray(0, end))).rejects.toThrow(/cut off/);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("is refused as damaged when a byte changed or more follow", async () => {
    const changed = bytes.slice();
    changed[changed.length - 20] ^= 1;
    await expect(open(changed)).rejects.toThrow(/mine\.clew.*checksum is wrong/);
    await expect(open(bytes, "x")).rejects.toThrow(/damaged/);
  });

  test("is refused when a newer Clew wrote it", async () => {
    const newer = await packBundle({ ...built, manifest: { ...built.manifest, format: 99 } });
    await expect(open(newer)).rejects.toThrow(/mine\.clew.*format 99.*Update Clew/);
  });
});

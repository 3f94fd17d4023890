import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { verifySection } from "../../../lib/core/packed/section-files.ts";
import { buildIndex } from "../../../lib/node/build/build-index.ts";
import { writeIndex } from "../../../lib/node/build/write-index.ts";
import { indexFilesIn } from "../../../lib/node/files/index-folder.ts";
import { scratchFolder } from "../../support/building.ts";

/** After this many changes to the disk, none works any more, as after a kill. */
const disk = vi.hoisted(() => ({ changesLeft: Infinity }));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const mortal =
    (change) =>
    (...args) =>
      disk.changesLeft-- > 0 ? change(...args) : Promise.reject(new Error("killed"));
  return { ...real, writeFile: mortal(real.writeFile), rename: mortal(real.rename), rm: mortal(real.rm) };
});

const indexOf = (date, category) =>
  buildIndex([
    {
      date,
      async *rows() {
        yield { category, url: `http://${category}.example/` };
      },
    },
  ]);
const [older, newer] = [await indexOf("2014", "Arts"), await indexOf("2026", "Games")];

async function dateOfWholeIndex(folder) {
  const { manifest, read } = await indexFilesIn(folder);
  for (const name of Object.keys(manifest.sections)) await verifySection(manifest, name, await read(name));
  return manifest.date;
}

test("a kill at any step leaves a whole index, and the next build tidies up", async () => {
  const dates = [];
  for (let isDone = false; !isDone; ) {
    const folder = scratchFolder();
    await writeIndex(older, folder, { bundle: true });
    const names = readdirSync(folder);
    disk.changesLeft = dates.length;
    isDone = await writeIndex(newer, folder, { bundle: true }).then(
      () => true,
      () => false,
    );
    disk.changesLeft = Infinity;
    dates.push(await dateOfWholeIndex(folder));
    await writeIndex(older, folder, { bundle: true });
    expect(readdirSync(folder)).toEqual(names);
  }
  expect(dates.join(" ")).toMatch(/^(2014 ){6,}(2026 ){6,}2026$/);
});

test("other files stay, and an earlier index's bundle does not", async () => {
  const folder = scratchFolder();
  await writeIndex(older, folder, { bundle: true });
  writeFileSync(join(folder, "notes.bin"), "mine");
  await writeIndex(newer, folder);
  expect(readFileSync(join(folder, "notes.bin"), "utf8")).toBe("mine");
  expect(readdirSync(folder)).not.toContain("index.clew");
});

test("another program's manifest is not overwritten", async () => {
  const folder = join(scratchFolder(), "app");
  mkdirSync(folder);
  writeFileSync(join(folder, "manifest.json"), '{"name": "app"}');
  await expect(writeIndex(newer, folder)).rejects.toThrow(/not a Clew index's/);
  expect(readdirSync(folder)).toEqual(["manifest.json"]);
});

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { cutPath } from "../lib/core/tree/path.ts";
import { DEFAULT_CORPUS } from "../lib/node/eval/dev-sets.ts";
import { indexFilesIn } from "../lib/node/files/index-folder.ts";
import { curlieTables, packCurlie, writeCurlieFolder } from "../test/support/dumps.ts";
import { type Cost, costOf, costOfBuild } from "./support/cost.ts";
import { describedListings, readCorpus, writeCurlieLike } from "./support/curlie-like.ts";

// What `clew build` costs: beside fastText, and at Curlie's size and a tenth of it. Needs GNU time and fasttext.
const { values: flags } = parseArgs({
  options: {
    corpus: { type: "string", default: DEFAULT_CORPUS },
    /** "fasttext" or "size"; without it, both. */
    only: { type: "string" },
    /** Divide every input by this, for a quick look. */
    shrink: { type: "string", default: "1" },
    /** Leave the largest index in this folder. */
    keep: { type: "string" },
  },
});
const shrink = Number(flags.shrink);
const corpus = await readCorpus(flags.corpus);
const scratch = mkdtempSync(join(tmpdir(), "clew-"));

function build(source: string, out = join(scratch, "index")): Cost {
  return costOfBuild(source, out);
}

function ratioOf(cost: Cost, other: Cost): string {
  const of = (name: keyof Cost): string => (cost[name] / other[name]).toFixed(2);
  return `${of("seconds")} × the time and ${of("CPU seconds")} × the CPU time`;
}

function besideFastText(): void {
  const listings = describedListings(corpus).filter((_, row) => row % shrink === 0);
  const texts = join(scratch, "texts.txt");
  writeFileSync(texts, listings.map(([path, , , text]) => `__label__${cutPath(path, 2)} ${text}\n`).join(""));
  const clew = build(writeCurlieFolder(join(scratch, "descriptions"), curlieTables(listings)));
  const options = "-dim 100 -epoch 8 -thread 2 -verbose 0".split(" ");
  const fastText = costOf("fasttext", "supervised", "-input", texts, "-output", `${texts}.model`, ...options);
  console.log(`${listings.length.toLocaleString("en")} descriptions:`);
  console.table({ "clew build": clew, "fasttext supervised": fastText });
  console.log(`Building takes ${ratioOf(clew, fastText)} of fastText. The aim is 0.5 at most.`);
}

async function buildEvery(stride: number, out = join(scratch, "index")): Promise<Cost> {
  const archive = packCurlie(writeCurlieLike(join(scratch, `every-${stride}`), corpus, stride));
  const cost = build(archive, out);
  const { listings, categories, support, sections } = (await indexFilesIn(out)).manifest;
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  const sizes = Object.entries(sections).map(([name, { bytes }]) => `${name} ${megabytes(bytes)}`);
  console.log(
    `${listings.toLocaleString("en")} listings in ${categories.toLocaleString("en")} categories, ` +
      `from an archive of ${megabytes(statSync(archive).size)}: τ = ${support}; ${sizes.join(", ")}.`,
  );
  return cost;
}

async function atTwoSizes(): Promise<void> {
  const tenth = await buildEvery(10 * shrink);
  const whole = await buildEvery(shrink, flags.keep && resolve(flags.keep));
  console.table({ "a tenth": tenth, whole });
  console.log(`Ten times the input takes ${ratioOf(whole, tenth)}. The aim is 12 at most,`);
  console.log("and 600 s and 4 GB for the whole at Curlie's size.");
}

try {
  if (flags.only !== "size") besideFastText();
  if (flags.only !== "fasttext") await atTwoSizes();
} finally {
  rmSync(scratch, { recursive: true });
}

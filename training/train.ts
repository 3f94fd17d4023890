import { mkdir, readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { numberFrom, wholeNumberFrom } from "../cli/options.ts";
import type { Source, SourceRow } from "../lib/build/source.ts";
import { ReadLog } from "../lib/build/sources/read-log.ts";
import { type IndexFiles, openDirectory } from "../lib/core/index/directory.ts";
import { fitToModel, openIndex } from "../lib/core/index/open-index.ts";
import { idOfModel } from "../lib/core/model/model.ts";
import { FEATURES } from "../lib/core/model/ranker.ts";
import { buildDirectory } from "../lib/node/build/build-index.ts";
import { openCorpus } from "../lib/node/sources/corpus.ts";
import { openKeywords } from "../lib/node/sources/keywords.ts";
import { ODP_RULES } from "../lib/odp/rules.ts";
import { fitCalibration, UNCALIBRATED } from "./calibrate.ts";
import { type Example, examplesIn, isInSample, KEYWORDS_FILE, type Split } from "./examples.ts";
import { forkRowOf, forksOf } from "./forks.ts";
import { labelLinks } from "./links.ts";
import { modelOfParts, UNFITTED_RANKER, writeModel } from "./model-folder.ts";
import { runPython, writeRows } from "./python.ts";
import { categoryRowsOf, type TextRow, textRowOf } from "./texts.ts";

interface Options {
  out: string;
  work: string;
  sample: number;
  threads: number;
}

await new Command("train")
  .description("train Clew's model, and write it as a folder like assets/model")
  .argument("<train>", "the corpus's train folder")
  .requiredOption("--out <dir>", "where to write the model")
  .option("--work <dir>", "where the steps' files and the teacher's cache stay", "work")
  .option(
    "--sample <share>",
    "use this share of the texts, words and steps, to try the training out",
    numberFrom(0.001, 1),
    1,
  )
  .option("--threads <n>", "how many threads share the work", wholeNumberFrom(1, 64), availableParallelism())
  .action(train)
  .parseAsync()
  .catch(({ message }: Error) => {
    console.error(message);
    process.exitCode = 1;
  });

async function train(folder: string, options: Options): Promise<void> {
  const { out, work, sample, threads } = options;
  const inWork = (name: string): string => join(work, name);
  const python = (script: string, ...args: string[]): void =>
    runPython(script, [work, ...args, "--sample", `${sample}`], threads);
  const corpus = await openCorpus(folder);
  for (const each of [out, work]) await mkdir(each, { recursive: true });
  announce("Checking Python and the teacher");
  runPython("check_setup.py", []);

  announce("Reading the texts, and building a trial index without the held ones");
  const held = await exportTexts(folder, corpus, options);
  const heldFor = (split: Split): Example[] => held.filter((example) => example.split === split);
  const directory = await buildTrial(corpus, held, options);
  await writeRows(inWork("categories.jsonl"), categoryRowsOf(await openDirectory(directory)));

  announce("Training trial word vectors");
  const trialVectors = inWork("trial-vectors.bin");
  python("vectors.py", trialVectors, "--trial");
  const unranked = await modelOfParts(trialVectors, UNFITTED_RANKER, UNCALIBRATED);
  const trial = await fitToModel(directory, unranked, ODP_RULES);

  announce("Fitting the ranker");
  const forks = forksOf(await openIndex(trial, unranked, ODP_RULES), heldFor("ranker"));
  await writeRows(inWork("forks.jsonl"), [FEATURES, ...Array.from(forks, forkRowOf)]);
  python("ranker.py", inWork("ranker.json"));
  const ranker = JSON.parse(await readFile(inWork("ranker.json"), "utf8"));

  announce("Fitting the temperatures and thresholds");
  const ranked = await openIndex(trial, await modelOfParts(trialVectors, ranker, UNCALIBRATED), ODP_RULES);
  // The ranker has seen no link's context, so the links of all held pages serve.
  const calibration = await fitCalibration(ranked, heldFor("calibration"), await labelLinks(held, corpus));
  console.log(calibration);

  announce("Training the word vectors on all texts");
  python("vectors.py", inWork("vectors.bin"));
  const model = await modelOfParts(inWork("vectors.bin"), ranker, calibration);
  await writeModel(model, out);
  announce(`Wrote the model ${idOfModel(model.manifest)} to ${out}`);
}

/** Writes all texts for Python, and gives those that are held back from the trial. */
async function exportTexts(folder: string, corpus: Source, { work, sample }: Options): Promise<Example[]> {
  const rows: TextRow[] = [];
  const held: Example[] = [];
  for await (const example of examplesIn(folder, corpus.excluded ?? new Set(), sample)) {
    rows.push(textRowOf(example));
    if (example.split !== "vectors") held.push(example);
  }
  await writeRows(join(work, "texts.jsonl"), rows);
  return held;
}

/** An index of the shipped one's sources, without the held sites. */
async function buildTrial(
  corpus: Source,
  held: Example[],
  { sample, threads }: Options,
): Promise<IndexFiles> {
  async function* sampledRows(source: Source): AsyncIterable<SourceRow> {
    for await (const row of source.rows())
      if (!row.isInferred && isInSample(row.url ?? row.description ?? "", sample)) yield row;
  }
  const sources = [corpus, await openKeywords(KEYWORDS_FILE, new ReadLog())];
  const sampled = sources.map((source) => ({ ...source, rows: () => sampledRows(source) }));
  return buildDirectory(sampled, { excluded: held.flatMap(({ key }) => key ?? []), threads });
}

function announce(step: string): void {
  console.log(`[${Math.round(process.uptime())} s] ${step}.`);
}

import { MOST_ROWS } from "../../lib/catalogue/formats/input.ts";
import type { Item } from "../../lib/node/classify/item.ts";
import { itemsOf } from "../../lib/node/classify/items.ts";
import { ClassifierPool } from "../../lib/node/classify/pool.ts";
import { ResultMaker } from "../../lib/node/classify/results.ts";
import { type Survey, surveyOf } from "../../lib/node/classify/survey.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { inputOf, nameOfInput, rereadableInputs } from "../../lib/node/files/input.ts";
import type { ClassifyOptions } from "./options.ts";
import type { OwnFolders } from "./own-folders.ts";
import { Progress } from "./progress.ts";
import type { Say, Writer } from "./writer.ts";

/** Fewer items are classified before a progress bar could be read. */
const MANY_ITEMS = 2000;

/** The one path of every input: read its items, fetch their addresses if asked to, classify them, and write the results. */
export async function classifyInputs(paths: string[], options: ClassifyOptions): Promise<void> {
  const { url, encoding, sheet, depth, byLanguage, threads } = options;
  const isJson = Boolean(options.json || options.jsonl) && !options.table && !options.export;
  const progress = new Progress();
  const say: Say = (message) => progress.say(`clew: ${message}`);

  const index = await loadIndex(options.index);
  const ownFolders =
    options.folders === undefined
      ? undefined
      : await (await import("./own-folders.ts")).readOwnFolders(index, options.folders, say);

  // JSON alone needs to know nothing of the later items, so it can answer a pipe line by line.
  const chunksOf = isJson && !options.fetch ? inputOf : rereadableInputs();
  const read = (onRemark?: Say): AsyncIterable<Item> =>
    itemsOf(paths, { areJsonLines: options.jsonl !== undefined, url, encoding, sheet, chunksOf, onRemark });
  const survey = isJson ? undefined : await surveyOf(read());
  if (survey && !options.table) checkLinkCounts(survey);
  const isFiled =
    depth || byLanguage || options.fold || options.export || (!options.table && survey?.links.size);
  const filing = isFiled ? (byLanguage ? "language" : "topic") : undefined;

  async function classifyAll(items: AsyncIterable<Item>): Promise<void> {
    progress.stop();
    const writer = await writerFor(survey, options, ownFolders, say);
    const pool = new ClassifierPool(index, { threads, filing, indexFolder: options.index });
    const maker = new ResultMaker(ownFolders?.rank);
    const total = survey?.count ?? 0;
    // Results that go to the terminal as they come are their own progress.
    const showsBar = total >= MANY_ITEMS && (!process.stdout.isTTY || !(options.table || survey?.hasPages));
    if (showsBar) await progress.start("classifying");
    let [done, written] = [0, 0];
    try {
      for await (const [item, finding] of pool.classify(items)) {
        written += writer.placesOf(item);
        const result = maker.resultOf(item, finding, written);
        if (result.error) process.exitCode = 1;
        await writer.write(result);
        progress.update(++done, total, "classified");
      }
    } finally {
      progress.stop();
      await pool.stop();
    }
    await writer.end?.();
  }

  if (!options.fetch) return classifyAll(read(say));
  const { fetchFirst } = await import("./fetching.ts");
  await fetchFirst({ toFetch: read(), toClassify: read(say) }, options, progress, classifyAll);
}

async function writerFor(
  survey: Survey | undefined,
  options: ClassifyOptions,
  ownFolders: OwnFolders | undefined,
  say: Say,
): Promise<Writer> {
  if (!survey) return (await import("./json.ts")).jsonWriter(options);
  if (options.table) return (await import("./table.ts")).tableWriter(survey, options, say);
  const filed = async (): Promise<Writer> =>
    (await import("./filed.ts")).filingWriter(options, ownFolders, say);
  if (options.export || options.depth || options.fold) return filed();
  return (await import("./text.ts")).textWriter(survey.links.size > 0 ? await filed() : undefined, say);
}

/** Sorting links into folders holds them all in memory. */
function checkLinkCounts({ links }: Survey): void {
  const [file] = [...links].find(([, count]) => count > MOST_ROWS) ?? [];
  if (file === undefined) return;
  const most = MOST_ROWS.toLocaleString("en");
  throw new Error(
    `${nameOfInput(file)}: There are more than ${most} links to sort. Split the file, or use --table or --json.`,
  );
}

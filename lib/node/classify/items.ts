import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../catalogue/formats/input.ts";
import { countOf } from "../../core/text/count.ts";
import { ABSOLUTE_URL } from "../../core/url/url.ts";
import { type Chunks, inputOf, nameOfInput } from "../files/input.ts";
import { failure, type Item, pageAt } from "./item.ts";

// Each reader is loaded when an input needs it, so that a single page is answered soon.

export interface ReadOptions {
  /** The inputs are JSON Lines, and each line is passed on as soon as it has come. */
  areJsonLines?: boolean;
  /** The address of a saved page or a text. */
  url?: string;
  encoding?: string;
  /** The name of the sheet to read of each workbook. */
  sheet?: string;
  chunksOf?(file: string): Chunks;
  /** Hears what is worth knowing and no failure, as a sentence that names the input. */
  onRemark?(remark: string): void;
}

/** The items of files, folders and addresses, in order. An input that fails gives an item with the cause, and the rest go on. */
export async function* itemsOf(paths: readonly string[], options: ReadOptions = {}): AsyncIterable<Item> {
  const { chunksOf = inputOf, encoding } = options;
  for (const path of paths) {
    if (options.areJsonLines) {
      yield* (await import("./json-items.ts")).jsonItems(chunksOf(path), path, encoding);
      continue;
    }
    try {
      const stats = path === "-" ? undefined : await stat(path).catch(() => undefined);
      if (stats?.isDirectory()) yield* folderItems(path, options);
      else if (!stats && ABSOLUTE_URL.test(path)) yield pageAt(path, path);
      else yield* fileItems(path, chunksOf(path), options);
    } catch (error) {
      const { message } = error as Error;
      yield failure(path, error instanceof InputError ? `${nameOfInput(path)}: ${message}` : message);
    }
  }
}

async function* folderItems(folder: string, options: ReadOptions): AsyncIterable<Item> {
  const { CRAWL_FILE } = await import("../sources/crawl-folder.ts");
  if (existsSync(join(folder, CRAWL_FILE))) return yield* (await import("./visited.ts")).crawlItems(folder);
  const { files, others } = await (await import("./folder-files.ts")).filesIn(folder);
  if (files.length === 0) throw new InputError("This folder has no saved page, text or WARC file.");
  if (others.length > 0) {
    const what = countOf(others.length, "file that is", "files that are");
    options.onRemark?.(`${folder}: Left out ${what} no page, text or WARC file, such as ${others[0]}.`);
  }
  yield* itemsOf(files, options);
}

async function* fileItems(file: string, chunks: Chunks, options: ReadOptions): AsyncIterable<Item> {
  const name = nameOfInput(file);
  const remark = (sentence: string): void => options.onRemark?.(`${name}: ${sentence}`);
  const { openInput } = await import("../../catalogue/formats/open-input.ts");
  const { encoding, sheet } = options;
  const input = await openInput(chunks, { name: file, encoding, sheet, onRemark: remark });
  if (input.kind === "page" || input.kind === "text") {
    const { kind: _, ...content } = input;
    const url = options.url ?? ("url" in input ? input.url : undefined);
    const cells = Object.entries<string>({ file, ...(url && { url }) });
    yield { id: file, name, file, cells, subject: { ...content, url } };
  } else if (input.kind === "warc") yield* (await import("./warc-items.ts")).warcItems(input.chunks, file);
  else {
    const { bookmarkItems, tableItems } = await import("./list-items.ts");
    const { bookmarksOf } = await import("../../catalogue/formats/read-input.ts");
    yield* input.kind === "table"
      ? tableItems(input.table, file, remark)
      : bookmarkItems(bookmarksOf(input), file, remark);
  }
}

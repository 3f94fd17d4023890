import { isJson, isMarkdown } from "./input.ts";
import type { Input, InputOptions } from "./open-input.ts";
import { isJsonLines, jsonLinesReader } from "./read-json-lines.ts";
import { readTable, SAMPLED_CHARACTERS, type TableReader, tableReader } from "./read-table.ts";
import { entryOf, type Row } from "./table-model.ts";
import { gather, peek } from "./text-stream.ts";

/** The columns of a typed list and of JSON Lines are those that so many rows bring. */
const ROWS_AHEAD = 20;
const TABLE_NAME = /\.[ct]sv$/i;
/** In prose, fewer lines than this have an address of their own. */
const LEAST_LINK_SHARE = 1 / 3;

/** Tells JSON, Markdown, prose and tables apart. */
export async function openText(stream: AsyncIterable<string>, options: InputOptions): Promise<Input> {
  const { name = "", asEntries, savedAt } = options;
  const { first, all: texts } = await peek(stream, SAMPLED_CHARACTERS);
  const start = first.join("");
  const whole = async (): Promise<string> => (await gather(texts)).join("");
  if (isJsonLines(start, name)) return streamed(jsonLinesReader(), texts);
  if (isJson(start)) return (await import("./read-json.ts")).readJson(await whole(), savedAt);

  const reader = tableReader(start);
  if (!TABLE_NAME.test(name) && isMarkdown(start, name)) {
    const text = await whole();
    const table = (await import("./read-markdown.ts")).readMarkdown(text);
    return table.rows.length > 0 ? { kind: "table", table } : { kind: "text", text };
  }
  if (asEntries) return { kind: "table", table: readTable(await whole(), options) };
  if (!reader.hasHeader && !TABLE_NAME.test(name) && isProse(start))
    return { kind: "text", text: await whole() };
  return streamed(reader, texts);
}

function isProse(start: string): boolean {
  const { columns, rows } = readTable(start.slice(0, SAMPLED_CHARACTERS));
  return rows.filter((row) => !entryOf(columns, row).problem).length < LEAST_LINK_SHARE * rows.length;
}

/** Reads ahead to the first rows, so that their columns are known. */
async function streamed(reader: TableReader, texts: AsyncIterable<string>): Promise<Input> {
  async function* batches(): AsyncIterable<Row[]> {
    for await (const text of texts) yield reader.push(text, false);
    yield reader.push("", true);
  }
  const { all } = await peek(batches(), ROWS_AHEAD);
  async function* rows(): AsyncIterable<Row> {
    for await (const batch of all) yield* batch;
  }
  return { kind: "table", table: { columns: reader.columns, rows: rows() } };
}

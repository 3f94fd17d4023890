import * as v from "valibot";
import { parseWebUrl } from "../../core/url/url.ts";
import { type Chunks, nameOfInput } from "../files/input.ts";
import { jsonLinesIn } from "../files/json-lines.ts";
import type { Item } from "./item.ts";

/** Tables turned into JSON give `null` for an empty cell. */
const TextSchema = v.pipe(
  v.optional(v.nullable(v.string())),
  v.transform((text) => text ?? undefined),
);
/** Other programs may have a "text" or a "category" of another kind, such as a number. */
const IfTextSchema = v.fallback(TextSchema, undefined);
const SubjectSchema = v.pipe(
  v.object({
    url: TextSchema,
    html: TextSchema,
    title: TextSchema,
    description: TextSchema,
    text: IfTextSchema,
    category: IfTextSchema,
  }),
  v.check(
    ({ url = "", html, title, description, text }) =>
      html !== undefined || Boolean(title?.trim() || description?.trim() || text?.trim() || parseWebUrl(url)),
    'there is nothing to classify. Give a string as "html", "text", "title" or "description", or a web address as "url".',
  ),
);

/** An item for each line of JSON, as soon as it is read. */
export async function* jsonItems(chunks: Chunks, file: string, encoding?: string): AsyncIterable<Item> {
  for await (const line of jsonLinesIn(chunks, SubjectSchema, { name: nameOfInput(file), encoding })) {
    const { id, number, object } = line;
    const cells = Object.entries(object).map(([key, value]): [string, string] => [key, cellOf(value)]);
    const item = { id, name: cellOf(id ?? object.url) || `Line ${number}`, file, cells };
    yield "value" in line
      ? { ...item, subject: line.value }
      : { ...item, error: `Line ${number}: ${line.problem}` };
  }
}

function cellOf(value: unknown): string {
  return typeof value === "string"
    ? value
    : value === null || value === undefined
      ? ""
      : JSON.stringify(value);
}

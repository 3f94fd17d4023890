import { catalogueOfJson, isCatalogueJson, parseJson } from "./catalogue-json.ts";
import { InputError } from "./input.ts";
import { withLongIntegersQuoted } from "./long-integers.ts";
import type { Content } from "./open-input.ts";
import { readBookmarksJson } from "./read-bookmarks-json.ts";
import { ObjectRows } from "./read-json-lines.ts";

/** Reads Clew's export, a browser's or Pinboard's bookmarks, or a list of objects or of addresses. */
export function readJson(text: string, savedAt?: number): Content {
  const json = parseJson(withLongIntegersQuoted(text));
  if (isCatalogueJson(json)) return { kind: "catalogue", catalogue: catalogueOfJson(json) };
  const list = readBookmarksJson(json, savedAt);
  if (list) return { kind: "bookmarks", list };
  const objects = new ObjectRows();
  const rows = [json]
    .flat()
    .map((each, place) => objects.rowOf(typeof each === "string" ? { url: each } : each, place + 1));
  if (objects.columns.some(({ role }) => /url|title|description|text|html/.test(role))) {
    return { kind: "table", table: { columns: objects.columns, rows } };
  }
  throw new InputError(
    'This JSON is no bookmarks file or catalogue, and has no objects with a "url", "title" or "text".',
  );
}

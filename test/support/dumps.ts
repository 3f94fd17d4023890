import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { create } from "tar";
import { lineageOf } from "../../lib/core/tree/path.ts";

/** Makes files in the formats of the directory's dumps, for tests and benchmarks. */
export type Listing = [category: string, url: string, title: string, description: string];

export const DUMP_DATE = "2026-03-01";

function byCategory(listings: Listing[]): Map<string, Listing[]> {
  const groups = new Map<string, Listing[]>();
  for (const listing of listings) {
    if (!groups.has(listing[0]))
      for (const path of lineageOf(listing[0])) groups.set(path, groups.get(path) ?? []);
    groups.get(listing[0])?.push(listing);
  }
  return groups;
}

/** The text of a Curlie download's files, by name. */
export function curlieTables(listings: Listing[], part = "Top", firstId = 1): Record<string, string> {
  const groups = [...byCategory(listings)].map(([path, own], place) => ({ id: firstId + place, path, own }));
  return {
    [`rdf-${part}-c.tsv`]: groups
      .flatMap(({ id, own }) => own.map(([, ...fields]) => `${fields.join("\t")}\t${id}\n`))
      .join(""),
    [`rdf-${part}-s.tsv`]: groups
      .map(({ id, path, own }) => `${id}\t${path}\t${own.length}\t\t\t\n`)
      .join(""),
  };
}

/** Writes `<parent>/curlie-rdf`, and gives its path. */
export function writeCurlieFolder(parent: string, tables: Record<string, string | Uint8Array>): string {
  const folder = join(parent, "curlie-rdf");
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(tables)) {
    writeFileSync(join(folder, name), content);
    utimesSync(join(folder, name), new Date(DUMP_DATE), new Date(DUMP_DATE));
  }
  return folder;
}

/** Packs a folder from `writeCurlieFolder`, and gives the archive's path. */
export function packCurlie(folder: string, name = "curlie-rdf-all.tar.gz"): string {
  const file = join(dirname(folder), name);
  create({ file, cwd: dirname(folder), sync: true, gzip: name.endsWith("gz") && { level: 1 } }, [
    "curlie-rdf",
  ]);
  return file;
}

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function rdfOf(body: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<RDF xmlns:r="http://www.w3.org/TR/RDF/" xmlns:d="http://purl.org/dc/elements/1.0/" xmlns="http://dmoz.org/rdf/">
  <!-- Generated at ${DUMP_DATE} 00:03:01 EST from DMOZ 2.0 -->
${body}</RDF>
`;
}

/** The text of `content.rdf.u8`. An old dump has no `<topic>`. */
export function contentRdf(listings: Listing[], { isOld = false } = {}): string {
  const pageOf = ([
    path,
    url,
    title,
    description,
  ]: Listing): string => `  <ExternalPage about="${escaped(url)}">
    <d:Title>${escaped(title)}</d:Title>
    <d:Description>${escaped(description)}</d:Description>${isOld ? "" : `\n    <topic>Top/${escaped(path)}</topic>`}
  </ExternalPage>\n`;
  const topics = [...byCategory(listings)].map(([path, own], id) => {
    const links = own.map(([, url]) => `    <link r:resource="${escaped(url)}"></link>\n`).join("");
    return `  <Topic r:id="Top/${escaped(path)}">\n    <catid>${id}</catid>\n${links}  </Topic>\n${own.map(pageOf).join("")}`;
  });
  return rdfOf(topics.join(""));
}

/** One response record of a WARC file. */
export function warcResponse(
  url: string,
  body: string | Uint8Array,
  { status = 200, headers = {} } = {},
): Buffer {
  const lines = Object.entries({ "Content-Type": "text/html", ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  const block = Buffer.concat([
    Buffer.from(`HTTP/1.1 ${status} Status\r\n${lines.join("")}\r\n`),
    Buffer.from(body),
  ]);
  const head = `WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: ${url}\r\nContent-Type: application/http; msgtype=response\r\nContent-Length: ${block.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), block, Buffer.from("\r\n\r\n")]);
}

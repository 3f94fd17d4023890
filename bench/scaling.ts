import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { GCProfiler } from "node:v8";
import { entriesOfTable, readTable } from "../lib/browser/features/queue/table-entries.ts";
import { LineCutter } from "../lib/build/sources/lines.ts";
import { readCatalogueJson } from "../lib/catalogue/formats/catalogue-json.ts";
import { readPage } from "../lib/core/pageparse/read-page.ts";
import { savedDom } from "../lib/core/pageparse/saved-dom.ts";
import { finish } from "../lib/core/pageparse/steps.ts";
import { readLinks } from "../lib/odp/site/read-links.ts";
import { readBookmarks } from "../test/support/read-bookmarks.ts";

// What each kind of input costs just below its limit. The peer is a tenth of it. Each run has a process of its own.
interface Case {
  size: number;
  make(size: number): string;
  read(text: string): unknown;
}

const many = (count: number, each: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, n) => each(n));
const link = (n: number): string => `<a href="https://site${n}.org/">Site ${n}</a>`;
const asPage = (html: string): unknown => readPage(savedDom(html));

function inChunks(text: string): void {
  const [cutter, bytes] = [new LineCutter("input"), Buffer.from(text)];
  for (let at = 0; at < bytes.length; at += 2 ** 16) cutter.push(bytes.subarray(at, at + 2 ** 16));
  cutter.end();
}

const CASES: Record<string, Case> = {
  "a page's words": { size: 100_000, make: (size) => many(size, (n) => `word${n}`).join(" "), read: asPage },
  "a page's elements": { size: 200_000, make: (size) => "<p>on</p>".repeat(size), read: asPage },
  "a page's depth, 50 times over": {
    size: 1900,
    make: (size) => `${"<div>on".repeat(size)}${"</div>".repeat(size)}`.repeat(50),
    read: asPage,
  },
  "a page's links": {
    size: 5000,
    make: (size) => `<ul>${many(size, (n) => `<li>${link(n)} - Chess openings`).join("")}`,
    read: (html) => finish(readLinks(savedDom(html), "https://links.org/")),
  },
  "a line's characters": { size: 90_000_000, make: (size) => "a".repeat(size), read: inChunks },
  "bookmarks as HTML": {
    size: 200_000,
    make: (size) =>
      `<!DOCTYPE NETSCAPE-Bookmark-file-1><DL>${many(size, (n) => `<DT>${link(n)}\n`).join("")}</DL>`,
    read: readBookmarks,
  },
  "a table's rows": {
    size: 200_000,
    make: (size) => `url,title\n${many(size, (n) => `https://site${n}.org/,Site ${n}\n`).join("")}`,
    read: readBookmarks,
  },
  "an export's links": {
    size: 200_000,
    make: (size) =>
      `{"format":"clew-catalogue","version":1,"links":[${many(size, (n) => `{"url":"https://site${n}.org/"}`)}]}`,
    read: readCatalogueJson,
  },
  "pasted entries": {
    size: 5000,
    make: (size) => many(size, (n) => `https://site${n}.org/\tSite ${n}\tChess openings.\n`).join(""),
    read: async (text) => entriesOfTable(await readTable(text)),
  },
};

/** The time, and how far the heap and buffers grew, input included. They are fullest just before a collection. */
async function measure({ make, read }: Case, size: number): Promise<[ms: number, megabytes: number]> {
  const bytesInUse = (): number => process.memoryUsage().heapUsed + process.memoryUsage().external;
  gc?.();
  const before = bytesInUse();
  const collections = new GCProfiler();
  collections.start();
  const text = make(size);
  const start = performance.now();
  await read(text);
  const time = performance.now() - start;
  const last = bytesInUse();
  const peaks = collections
    .stop()
    .statistics.map(
      ({ beforeGC: { heapStatistics } }) => heapStatistics.usedHeapSize + heapStatistics.externalMemory,
    );
  return [time, (Math.max(last, ...peaks) - before) / 1e6];
}

function measureApart(name: string, size: number): number[] {
  const command = ["--import=tsx", "--expose-gc", fileURLToPath(import.meta.url), name, String(size)];
  return JSON.parse(execFileSync(process.execPath, command).toString()).map(Math.round);
}

const [name, size] = process.argv.slice(2);
if (Object.hasOwn(CASES, name)) console.log(JSON.stringify(await measure(CASES[name], Number(size))));
else {
  const rows = Object.entries(CASES).map(([name, { size }]) => {
    const [[ms, megabytes], tenth] = [measureApart(name, size), measureApart(name, size / 10)];
    return [name, { size, ms, "a tenth, ms": tenth[0], MB: megabytes, "a tenth, MB": tenth[1] }];
  });
  console.table(Object.fromEntries(rows));
}

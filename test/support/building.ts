import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { BuildOptions } from "../../lib/build/build-index.ts";
import type { SourceRow } from "../../lib/build/source.ts";
import { ReadLog } from "../../lib/build/sources/read-log.ts";
import { type Index, type IndexFiles, openIndex } from "../../lib/core/index/open-index.ts";
import { buildIndex } from "../../lib/node/build/build-index.ts";
import { modelFilesIn } from "../../lib/node/files/index-folder.ts";
import { openSources } from "../../lib/node/sources/open-source.ts";
import { ODP_RULES } from "../../lib/odp/rules.ts";
import { curlieTables, type Listing, writeCurlieFolder } from "./dumps.ts";

export const LISTINGS: Listing[] = [
  [
    "Games/Board_Games/Chess",
    "http://www.gambit.example/",
    "Gambit & Mate",
    "Chess openings, endgames and puzzles.",
  ],
  [
    "Games/Board_Games/Chess",
    "http://rook.example/club",
    "Rook Club",
    'A "friendly" club with weekly tournaments.',
  ],
  ["Games/Board_Games/Go", "http://goban.example/", "Goban", "Joseki, tesuji and stones for beginners."],
  ["Science/Biology/Botany", "http://fern.example/", "Fern Atlas", "Spores, fronds and herbarium sheets."],
  ["World/Deutsch/Küche", "http://kochen.example/", "Omas Küche", "Rezepte für Knödel und Braten."],
  ["Adult/Shopping", "http://adult.example/", "Grown-up Shop", "Lingerie and novelties."],
];

/** A folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "clew-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

export const curlieFolder = (listings = LISTINGS): string =>
  writeCurlieFolder(scratchFolder(), curlieTables(listings));

export async function openBuilt(files: IndexFiles): Promise<Index> {
  return openIndex(files, await modelFilesIn(), ODP_RULES);
}

/** Builds from files as `clew build` does, and gives the index with what was said of the files. */
export async function buildFrom(
  paths: string[],
  options: BuildOptions = {},
): Promise<Index & { problems: string[] }> {
  const problems: string[] = [];
  const log = new ReadLog(({ place, cause }) => problems.push(`${place.replace(/^\S*\//, "")}: ${cause}`));
  const onWarning = (message: string): number => problems.push(message);
  return {
    ...(await openBuilt(await buildIndex(await openSources(paths, log), { onWarning, ...options }))),
    problems,
  };
}

export function pathsOf({ tree }: Index): string[] {
  return Array.from({ length: tree.size - 1 }, (_, place) => tree.pathOf(place + 1));
}

export function keywordsIn({ tree, keywords }: Index, path: string): string[] {
  const category = tree.find(path);
  if (category === undefined) throw new Error(`The index has no ${path}.`);
  return keywords.setsOf([category])[0].map(({ word }) => word);
}

export async function indexOfRows(given: SourceRow[]): Promise<Index> {
  async function* rows(): AsyncIterable<SourceRow> {
    yield* given;
  }
  return openBuilt(await buildIndex([{ date: "2026", rows }]));
}

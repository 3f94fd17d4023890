import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { PageSource, Source } from "../../build/source.ts";
import type { Archive } from "../../build/sources/archive.ts";
import { openCurlieArchive } from "../../build/sources/curlie.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { archiveAt } from "./archive-file.ts";
import { CORPUS_FILES, openCorpus } from "./corpus.ts";
import { CRAWL_FILE, openCrawlFolder } from "./crawl-folder.ts";
import { curlieTablesIn, openCurlieFolder } from "./curlie-folder.ts";
import { openKeywords } from "./keywords.ts";
import { openRdf } from "./rdf.ts";
import { openWarcs } from "./warc.ts";

const SOURCE_KINDS = `A source is one of:
  - Curlie's download, curlie-rdf-all.tar.gz from https://curlie.org/directory-dl, or its unpacked folder
  - DMOZ's content.rdf.u8 or structure.rdf.u8, gzipped or not
  - a folder that "clew crawl" wrote, or WARC files (.warc, .warc.gz, .warc.zst)
  - a file whose name ends in keywords.tsv, with a category, a tab and its words on each line
  - the corpus's train folder, from which the shipped index is built; it does not come with Clew`;

const ADDRESS = /^https?:\/\//i;
const ARCHIVE = /\.(?:tar|tar\.gz|tgz)$/i;
const RDF = /\.(?:rdf|rdf\.u8|u8)(?:\.gz)?$/i;
const KEYWORDS = /keywords\.tsv$/i;
const WARC = /\.warc(?:\.gz|\.zst)?$/i;

/** Fetches an archive. Only a caller that gives one takes addresses as sources. */
type Download = (address: string) => Promise<Archive>;

/** Opens the sources at these paths, telling each one's kind from its name or from the files in it. */
export async function openSources(
  paths: string[],
  log: ReadLog,
  download?: Download,
): Promise<(Source | PageSource)[]> {
  const sources: (Source | PageSource)[] = [];
  const openers = allOpeners(paths, download);
  const warcs = openers.filter((opener) => typeof opener === "string");
  if (warcs.length > 0) sources.push(await openWarcs(warcs, log));
  for (const open of openers) if (typeof open !== "string") sources.push(await open(log));
  return sources;
}

/** Throws if a path is mistyped or no source. It reads no file, whereas opening a large dump takes a while. */
export function checkSources(paths: string[], download?: Download): void {
  allOpeners(paths, download);
}

/** For a WARC file it is the path, since they are all opened together: a redirect may lead from one to another. */
type Opener = ((log: ReadLog) => Promise<Source | PageSource>) | string;

function allOpeners(paths: string[], download?: Download): Opener[] {
  if (paths.length === 0) throw new Error(`Name a source to read. ${SOURCE_KINDS}`);
  return paths.flatMap<Opener>((path) =>
    download && ADDRESS.test(path)
      ? async (log: ReadLog) => openCurlieArchive(await download(path), log)
      : openersOf(path),
  );
}

function openersOf(path: string): Opener[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no ${path}. ${SOURCE_KINDS}`);
  const openers = stats.isDirectory() ? folderOpeners(path) : fileOpeners(path);
  if (openers.length === 0) throw new Error(`${path} is not a source that Clew knows. ${SOURCE_KINDS}`);
  return openers;
}

function fileOpeners(file: string): Opener[] {
  if (ARCHIVE.test(file)) return [(log) => openCurlieArchive(archiveAt(file), log)];
  if (KEYWORDS.test(file)) return [(log) => openKeywords(file, log)];
  if (RDF.test(file)) return [(log) => openRdf(file, log)];
  return WARC.test(file) ? [file] : [];
}

function folderOpeners(folder: string): Opener[] {
  const names = readdirSync(folder).sort();
  if (names.includes(CORPUS_FILES.listings)) return [(log) => openCorpus(folder, log)];
  if (names.includes(CRAWL_FILE)) return [(log) => openCrawlFolder(folder, log)];
  if (curlieTablesIn(folder).length > 0) return [(log) => openCurlieFolder(folder, log)];
  return names.filter((name) => !ARCHIVE.test(name)).flatMap((name) => fileOpeners(join(folder, name)));
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ElementHandle, Page } from "puppeteer-core";
import type { SourceRow } from "../../lib/build/source.ts";
import { MANIFEST_FILE } from "../../lib/core/index/manifest.ts";
import type { IndexFiles } from "../../lib/core/index/open-index.ts";
import { sectionFile } from "../../lib/core/packed/section-files.ts";
import { buildIndex } from "../../lib/node/build/build-index.ts";
import type { Session } from "./session.ts";
import { textOf } from "./views.ts";

/** A small index that files chess under `chessPath`, a category that the shipped index lacks. */
export function smallIndex(chessPath: string): Promise<IndexFiles> {
  const rows: SourceRow[] = [
    {
      category: chessPath,
      url: "https://chess.example/",
      description: "Chess openings, endgames, checkmate puzzles.",
    },
    {
      category: chessPath,
      url: "https://gambit.example/club/",
      description: "Chess openings, endgames, checkmate puzzles.",
    },
    { category: "Home/Baking", url: "https://bread.example/", description: "Sourdough bread recipes." },
    {
      category: "Science/Bees",
      url: "https://hive.example/club/bees",
      description: "Honey bees and their hives.",
    },
  ];
  async function* each(): AsyncIterable<SourceRow> {
    yield* rows;
  }
  return buildIndex([{ date: "2026-03-01", rows: each }]);
}

/** Puts another index in the extension's package, as a new release would. */
export async function shipIndex(session: Session, { manifest, read }: IndexFiles): Promise<void> {
  const folder = join(session.extensionFolder, "index");
  writeFileSync(join(folder, MANIFEST_FILE), JSON.stringify(manifest));
  for (const name of Object.keys(manifest.sections))
    writeFileSync(join(folder, sectionFile(name)), await read(name));
}

/** Chooses a file in the Index tab, without waiting for it to load. */
export async function chooseIndexFile(
  session: Session,
  tab: Page,
  name: string,
  content: Blob,
): Promise<void> {
  const file = join(session.folder, name);
  writeFileSync(file, new Uint8Array(await content.arrayBuffer()));
  await (
    (await tab.waitForSelector("input[type=file]:enabled")) as ElementHandle<HTMLInputElement>
  ).uploadFile(file);
}

/** Loads a file in the Index tab, and gives what the tab then says. */
export async function loadIndexFile(session: Session, name: string, content: Blob): Promise<string> {
  const tab = await session.open("index");
  await chooseIndexFile(session, tab, name, content);
  await tab.waitForSelector("[role=status] p");
  const outcome = await textOf(tab, "[role=status]");
  await tab.close();
  return outcome;
}

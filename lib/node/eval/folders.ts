import { LEAST_TO_FILE } from "../../catalogue/own-folders/folder-ranker.ts";
import { type OwnFolderSuggestion, ownFoldersOf } from "../../catalogue/own-folders/rank-own-folders.ts";
import type { Index } from "../../core/index/open-index.ts";
import { cutPath } from "../../core/tree/path.ts";
import { readDevSet } from "./dev-sets.ts";
import { type Figures, type FigureTable, percent } from "./measures.ts";

interface Row {
  url: string;
  title: string;
  description: string;
  folder: string;
  isNew: boolean;
}

interface Outcome {
  truth: string;
  ranked: OwnFolderSuggestion[];
}

const FOLDS = 5;

export async function evaluateFolders(index: Index, corpus: string): Promise<FigureTable[]> {
  const rows = await readDevSet<Row>(corpus, "folders");
  const filed = rows.filter(({ isNew }) => !isNew);
  const asked = rows.filter(({ isNew }) => isNew);
  const bare = (row: Row): Row => ({ ...row, description: "" });

  async function outcomesOf(known: Row[], links: Row[]): Promise<Outcome[]> {
    const bookmarks = known.map((row) => ({ ...row, folders: row.folder.split("/") }));
    const rank = await ownFoldersOf(index, bookmarks);
    return links.map((link) => ({ truth: link.folder, ranked: rank(link) }));
  }
  async function crossValidated(foldOf: (row: Row, place: number) => number): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (let fold = 0; fold < FOLDS; fold++) {
      const [known, links] = [false, true].map((isAsked) =>
        filed.filter((row, place) => (foldOf(row, place) % FOLDS === fold) === isAsked),
      );
      outcomes.push(...(await outcomesOf(known, links)));
    }
    return outcomes;
  }
  const outermost = [...new Set(filed.map(({ folder }) => cutPath(folder, 1)))];
  const homeless = await crossValidated(({ folder }) => outermost.indexOf(cutPath(folder, 1)));
  const table = {
    "new links": figuresOf(await outcomesOf(filed, asked)),
    "new links, no descriptions": figuresOf(await outcomesOf(filed.map(bare), asked.map(bare))),
    "filed links, cross-validated": figuresOf(await crossValidated((_, place) => place)),
    "links whose folder is taken away": { filed: percent(homeless, isFiled) },
  };
  return [{ title: "folders: a link's place among the user's own", rows: table }];
}

function isFiled({ ranked }: Outcome): boolean {
  return ranked[0].confidence >= LEAST_TO_FILE;
}

function figuresOf(outcomes: Outcome[]): Figures {
  const isFirst = ({ ranked, truth }: Outcome): boolean => ranked[0].path === truth;
  return {
    first: percent(outcomes, isFirst),
    "of three": percent(outcomes, ({ ranked, truth }) => ranked.some(({ path }) => path === truth)),
    filed: percent(outcomes, isFiled),
    precision: percent(outcomes.filter(isFiled), isFirst),
  };
}

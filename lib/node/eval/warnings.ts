import { pageOf } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { warningsOf } from "../../odp/editing/warnings.ts";
import { readDevSet } from "./dev-sets.ts";
import { type Figures, type FigureTable, percent } from "./measures.ts";
import { SUBMISSIONS } from "./submissions.ts";

/** How often listed sites get a warning, and how often model-written submissions get theirs. */
export async function evaluateWarnings(_index: Index, corpus: string): Promise<FigureTable[]> {
  const entries = (await readDevSet(corpus, "entries")).map(({ description }) =>
    pageOfEntry({ description }),
  );
  const homepages = (await readDevSet(corpus, "homepages")).map(({ html }) => pageOf({ html }));
  const rows: Record<string, Figures> = {
    entries: figuresOf(entries),
    homepages: figuresOf(homepages),
    "homepages' titles and descriptions": figuresOf(
      homepages.map(({ title, description }) => pageOfEntry({ title, description })),
    ),
  };
  for (const [kind, lines] of Object.entries(SUBMISSIONS)) {
    const pages = lines
      .map((line) => line.split(" | "))
      .map(([title, description]) => pageOfEntry({ title, description }));
    rows[`model-written, ${kind}`] = figuresOf(pages);
  }
  return [{ title: "warnings", rows }];
}

function figuresOf(pages: Page[]): Figures {
  const kinds = pages.map((page) => warningsOf(page).map(({ kind }) => kind));
  return {
    warned: percent(kinds, ({ length }) => length > 0),
    adult: percent(kinds, (each) => each.includes("adult")),
    spam: percent(kinds, (each) => each.includes("spam")),
  };
}

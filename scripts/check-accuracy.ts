import { existsSync } from "node:fs";
import { evaluateContent } from "../lib/node/eval/content.ts";
import { DEFAULT_CORPUS } from "../lib/node/eval/dev-sets.ts";
import { evaluateLinks } from "../lib/node/eval/links.ts";
import type { Figures, FigureTable } from "../lib/node/eval/measures.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";

/** By table and row. Each lies about a point below the figure in docs/accuracy.md: raise them together. */
const FLOORS: Record<string, Record<string, Figures>> = {
  "By content": {
    today: { L2: 76, "L2@5": 93, answered: 50, precision: 90 },
    homepages: { L2: 64, "L2@5": 86, L3: 51, "X@5": 43, answered: 57, precision: 80 },
    entries: { L2: 62, "L2@5": 82, L3: 47, "X@5": 38 },
  },
  links: { blend: { L2: 55, "L2@5": 76 } },
  directories: { listings: { found: 100, "right category": 100 } },
};
const CEILINGS: typeof FLOORS = {
  "By content": {
    today: { "turned away": 1 },
    homepages: { "turned away": 1, "calibration error": 8 },
    entries: { "calibration error": 5 },
  },
  directories: { listings: { "other links among them": 0 } },
};
const FLOOR_OF_A_BRANCH: Figures = { L2: 40 };

function check(tables: FigureTable[], limits: typeof FLOORS, side: "at least" | "at most"): void {
  for (const [title, rows] of Object.entries(limits)) {
    for (const [row, figures] of Object.entries(rows)) {
      for (const [measure, limit] of Object.entries(figures)) {
        const figure = tables.find((table) => table.title === title)?.rows[row]?.[measure] ?? Number.NaN;
        const holds = side === "at least" ? figure >= limit : figure <= limit;
        const verdict = holds ? "ok  " : "FAIL";
        console.log(`${verdict} ${title}, ${row}, ${measure}: ${figure.toFixed(1)}, ${side} ${limit}`);
        if (!holds) process.exitCode = 1;
      }
    }
  }
}

if (existsSync(DEFAULT_CORPUS)) {
  const index = await loadIndex();
  const [bySet, byBranch] = await evaluateContent(index, DEFAULT_CORPUS);
  const tables = [bySet, byBranch, ...(await evaluateLinks(index, DEFAULT_CORPUS))];
  const branches = Object.keys(byBranch.rows).map((branch) => [branch, FLOOR_OF_A_BRANCH]);
  check(tables, { ...FLOORS, [byBranch.title]: Object.fromEntries(branches) }, "at least");
  check(tables, CEILINGS, "at most");
} else {
  console.log(`Accuracy is not checked: there is no corpus in ${DEFAULT_CORPUS}.`);
}

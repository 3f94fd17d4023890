import { existsSync } from "node:fs";
import { DEFAULT_CORPUS } from "../lib/node/eval/dev-sets.ts";
import { EXPERIMENTS } from "../lib/node/eval/experiments.ts";
import type { Figures, FigureTable } from "../lib/node/eval/measures.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";

const CHECKED = [
  "content",
  "world",
  "links",
  "editing",
  "obstacles",
  "warnings",
  "regional",
  "sites",
  "folders",
];

/** By table and row. Each lies about a point below the figure in docs/accuracy.md: raise them together. */
const FLOORS: Record<string, Record<string, Figures>> = {
  "By content": {
    today: { L2: 76, "L2@5": 94, answered: 53, precision: 94 },
    homepages: { L2: 69, "L2@5": 88, L3: 55, "X@1": 27.5, "X@5": 52.5, answered: 62, precision: 84 },
    entries: { L2: 62.5, "L2@5": 82.5, L3: 47, "X@1": 21, "X@5": 40.5 },
  },
  "world: topics": { all: { L2: 64.5, "L2@5": 84 }, "de, fr, es, it": { "answer has a topic": 56 } },
  "model-written entries inside World": { all: { "two topic levels": 90 } },
  links: { blend: { L2: 55, "L2@5": 76 } },
  directories: { listings: { found: 100, "right category": 100 } },
  "Does it fit?": { "entries, rightly filed": { yes: 40 }, "entries, moved": { no: 84 } },
  obstacles: { "no topic": { "turned away": 80 } },
  Regional: { local: { place: 93, topic: 86.5, "X@3": 40.5 } },
  "Known sites": {
    "well-known sites, address alone": { right: 98 },
    "homepages, with their listed address": { right: 95 },
    "today, at another site's listed address": { right: 68 },
  },
  "folders: a link's place among the user's own": { "new links": { first: 56, "of three": 74.5 } },
};
const CEILINGS: typeof FLOORS = {
  "By content": {
    today: { "turned away": 1 },
    // Four of these 325 are a time-out, a bot check, a closed shop and a regional block.
    homepages: { "turned away": 1.3, "calibration error": 5 },
    entries: { "calibration error": 5 },
  },
  directories: { listings: { "other links among them": 0 } },
  "Does it fit?": { "entries, rightly filed": { no: 5 }, "entries, moved to a sibling": { yes: 5 } },
  "Does it fit under Regional?": { "rightly filed": { no: 2, "better in": 6 } },
  obstacles: {
    "no topic": { answered: 8 },
    content: { "turned away": 4 },
    "all real sets": { "turned away": 1 },
  },
  warnings: { entries: { warned: 1 }, homepages: { warned: 1 } },
  "Local or not": { today: { "called local": 5 } },
};
const BY_BRANCH = "entries by branch";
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
  const tables: FigureTable[] = [];
  for (const name of CHECKED) tables.push(...(await (await EXPERIMENTS[name]())(index, DEFAULT_CORPUS)));
  const branches = Object.keys(tables.find(({ title }) => title === BY_BRANCH)?.rows ?? { "any branch": {} });
  const ofBranches = Object.fromEntries(branches.map((branch) => [branch, FLOOR_OF_A_BRANCH]));
  check(tables, { ...FLOORS, [BY_BRANCH]: ofBranches }, "at least");
  check(tables, CEILINGS, "at most");
} else {
  console.log(`Accuracy is not checked: there is no corpus in ${DEFAULT_CORPUS}.`);
}

import type { Index } from "../../core/index/open-index.ts";
import { cutPath } from "../../core/tree/path.ts";
import { classify } from "../../odp/report/report.ts";
import { readDevSet } from "./dev-sets.ts";
import {
  answerFigures,
  calibrationError,
  type FigureTable,
  type Prediction,
  percent,
  rankingFigures,
} from "./measures.ts";

const SETS = ["today", "homepages", "crawl", "entries"];
const FEWEST_SAMPLES_IN_A_BRANCH = 20;

/** Classifies each dev set by content, without its URLs. */
export async function evaluateContent(index: Index, corpus: string): Promise<FigureTable[]> {
  const bySet: FigureTable = { title: "By content", rows: {} };
  const byBranch: FigureTable = { title: "entries by branch", rows: {} };
  for (const name of SETS) {
    const outcomes: (Prediction & { obstacle?: string })[] = [];
    for (const { html, description, categories } of await readDevSet(corpus, name)) {
      outcomes.push({ ...(await classify(index, { html, description })), truth: categories });
    }
    const isDeep = name !== "today";
    bySet.rows[name] = {
      ...rankingFigures(outcomes, isDeep),
      ...answerFigures(outcomes, isDeep),
      ...(isDeep && { "calibration error": calibrationError(outcomes) }),
      "turned away": percent(outcomes, ({ obstacle }) => obstacle !== undefined),
    };
    if (name === "entries") byBranch.rows = branchRows(outcomes);
  }
  return [bySet, byBranch];
}

function branchRows(outcomes: Prediction[]): FigureTable["rows"] {
  const branchOf = ({ truth }: Prediction): string => cutPath(truth[0], 1);
  const rows: FigureTable["rows"] = {};
  for (const branch of [...new Set(outcomes.map(branchOf))].sort()) {
    const own = outcomes.filter((outcome) => branchOf(outcome) === branch);
    if (own.length >= FEWEST_SAMPLES_IN_A_BRANCH) rows[branch] = rankingFigures(own);
  }
  return rows;
}

import { obstacleOf } from "../../core/classify/obstacle.ts";
import { pageOf } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import { classify, type Report } from "../../odp/report/report.ts";
import { readDevSet } from "./dev-sets.ts";
import { type Figures, type FigureTable, percent } from "./measures.ts";

const REAL_SETS = ["today", "homepages", "crawl", "world"];

/** How often pages with no topic are turned away or answered, and how often real pages are turned away. */
export async function evaluateObstacles(index: Index, corpus: string): Promise<FigureTable[]> {
  const judged: (Report & { kind: string })[] = [];
  for (const { kind, html } of await readDevSet<{ kind: string; html: string }>(corpus, "obstacles")) {
    judged.push({ ...(await classify(index, { html })), kind });
  }
  const rows: Record<string, Figures> = {
    "no topic": figuresOf(judged.filter(({ kind }) => kind !== "content")),
  };
  for (const kind of new Set(judged.map(({ kind }) => kind).sort())) {
    rows[kind] = figuresOf(judged.filter((each) => each.kind === kind));
  }
  const real: boolean[][] = [];
  for (const name of REAL_SETS) {
    real.push((await readDevSet(corpus, name)).map(({ html }) => obstacleOf(pageOf({ html })) !== undefined));
    rows[name] = { "turned away": percent(real[real.length - 1], Boolean) };
  }
  rows["all real sets"] = { "turned away": percent(real.flat(), Boolean) };
  return [{ title: "obstacles", rows }];
}

function figuresOf(reports: Report[]): Figures {
  return {
    "turned away": percent(reports, ({ obstacle }) => obstacle !== undefined),
    answered: percent(reports, ({ answer }) => answer !== null),
  };
}

import { believe } from "../../core/classify/believe.ts";
import { conclude } from "../../core/classify/classify.ts";
import { type Profile, profilePage } from "../../core/classify/profile.ts";
import { pageOf } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import { readDevSet } from "./dev-sets.ts";
import { type FigureTable, rankingFigures } from "./measures.ts";

const SETS = ["today", "homepages", "entries"];

/** What the classifier is shown of a profile, each more than the one before. */
const VIEWS: Record<string, (profile: Profile) => Profile> = {
  "keyword sets alone": (profile) => ({ ...profile, vector: undefined, kind: undefined }),
  "+ word vectors": (profile) => ({ ...profile, kind: undefined }),
  "+ the kind of page": (profile) => profile,
};

/** What each part of the classifier adds. */
export async function evaluateParts(index: Index, corpus: string): Promise<FigureTable[]> {
  const tables: FigureTable[] = [];
  for (const name of SETS) {
    const samples = (await readDevSet(corpus, name)).map(({ html, description, categories }) => ({
      profile: profilePage(index, pageOf({ html, description })),
      truth: categories,
    }));
    const rows = Object.entries(VIEWS).map(([part, view]) => {
      const outcomes = samples.map(({ profile, truth }) => ({
        ...conclude(index, profile, believe(index, view(profile))),
        truth,
      }));
      return [part, rankingFigures(outcomes, name !== "today")];
    });
    tables.push({ title: `${name}, by part`, rows: Object.fromEntries(rows) });
  }
  return tables;
}

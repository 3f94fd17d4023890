import type { Belief } from "../../core/classify/belief.ts";
import { believe } from "../../core/classify/believe.ts";
import { type Profile, profilePage } from "../../core/classify/profile.ts";
import { followCorrections } from "../../core/corrections/follow.ts";
import { keywordsOf, type Learning, learn } from "../../core/corrections/learned-keywords.ts";
import { mixEvidence } from "../../core/evidence/mix.ts";
import type { Index } from "../../core/index/open-index.ts";
import { readPage } from "../../core/pageparse/read-page.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import { readDevSet, type Sample } from "./dev-sets.ts";
import { answerFigures, type Figures, type FigureTable, rankingFigures } from "./measures.ts";

interface Case {
  truth: string[];
  profile: Profile;
  content: Belief;
}

export async function evaluateCorrections(index: Index, corpus: string): Promise<FigureTable[]> {
  const rows = replayCorrections(index, await readDevSet(corpus, "homepages"));
  return [{ title: "homepages, with half of them replayed as corrections", rows }];
}

/** Corrects every other sample to its true category. No URL is used, so only the learned keywords act. */
function replayCorrections(index: Index, samples: Sample[]): FigureTable["rows"] {
  const cases = samples.map(({ html = "", categories }): Case => {
    const profile = profilePage(index, readPage(savedDom(html)));
    return { truth: categories, profile, content: believe(index, profile) };
  });
  const [corrected, others] = [0, 1].map((half) => cases.filter((_, place) => place % 2 === half));
  const learning = learn(
    corrected.map(({ truth, profile }) => ({ path: truth[0], keywords: keywordsOf(profile) })),
  );
  return {
    "other half, before": figuresOf(index, others, learn([])),
    "other half, after": figuresOf(index, others, learning),
    "corrected half, before": figuresOf(index, corrected, learn([])),
    "corrected half, after": figuresOf(index, corrected, learning),
  };
}

function figuresOf(index: Index, cases: Case[], learning: Learning): Figures {
  const outcomes = cases.map(({ truth, profile, content }) => {
    const evidence = followCorrections(learning, profile, content);
    return { ...mixEvidence({ index, profile, content }, evidence ? [evidence] : []), truth };
  });
  return { ...rankingFigures(outcomes), ...answerFigures(outcomes) };
}

import { believe } from "../lib/core/classify/believe.ts";
import { profilePage } from "../lib/core/classify/profile.ts";
import { answerOf, pickPaths } from "../lib/core/classify/suggest.ts";
import type { Index } from "../lib/core/index/open-index.ts";
import type { Calibration, Thresholds } from "../lib/core/model/calibration.ts";
import type { Stage } from "../lib/core/model/ranker.ts";
import { believeLinks } from "../lib/core/theseus/categorise.ts";
import { nounPhrasesOf } from "../lib/core/theseus/noun-phrases.ts";
import { withNeighbours } from "../lib/core/theseus/share.ts";
import { cutPath, depthOf, isWithin } from "../lib/core/tree/path.ts";
import type { Example } from "./examples.ts";
import { fitTemperature, fitThreshold, type Trial } from "./fitting.ts";
import { forksOf } from "./forks.ts";
import type { LabelledLinks } from "./links.ts";

/** The share of answers that should be right: as far as level 2, and to their full depth. */
const PRECISION = { toLevelTwo: 0.9, whole: 0.8 };
/** A value that is fitted on fewer cases is noise. */
const FEWEST_CASES = 10;

/** What a model has until it is calibrated: it leaves chances as they are, and always answers. */
export const UNCALIBRATED: Calibration = {
  temperatures: { levelTwo: 1, deeper: 1, context: 1 },
  thresholds: { toLevelTwo: 0, deeper: 0 },
};

/** Fits the temperatures and thresholds on texts and links that the index and its model have not seen. */
export async function fitCalibration(
  index: Index,
  examples: readonly Example[],
  pages: readonly LabelledLinks[],
): Promise<Calibration> {
  const forks = [...forksOf(index, examples)];
  const temperatureOf = (stage: Stage): number => {
    const trials = forks
      .filter((fork) => fork.stage === stage)
      .map((fork) => ({
        ...fork,
        logits: index.model.ranker.logitsOf(stage, fork.features, fork.candidates),
      }));
    return fitTemperature(enough(trials, `forks of the stage ${stage}`));
  };
  const temperatures = { levelTwo: temperatureOf("levelTwo"), deeper: temperatureOf("deeper"), context: 1 };

  // The rest is fitted to the chances that these two temperatures give.
  const scaled = { ...index, model: { ...index.model, calibration: { ...UNCALIBRATED, temperatures } } };
  const context = fitTemperature(enough(await contextTrials(scaled, pages), "links to listed sites"));
  return { temperatures: { ...temperatures, context }, thresholds: fitThresholds(scaled, examples) };
}

/** For each English link, the choice among the level-2 categories that its context suggests, if a true one is there. */
async function contextTrials(index: Index, pages: readonly LabelledLinks[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const { links, truth } of pages) {
    const labelled = links.filter(({ url }) => truth.has(url));
    const believed = await believeLinks(index, withNeighbours(labelled, links), { nounPhrasesOf });
    for (const { url, profile, belief } of believed) {
      const branches = [...belief].filter(([path, { within }]) => depthOf(path) === 2 && within > 0);
      const right = branches.map(([path]) => (truth.get(url) ?? []).some((each) => isWithin(each, path)));
      if (profile.language !== "en" || !right.includes(true)) continue;
      // A page's links are alike, so one long list must not decide alone.
      const weight = labelled.length ** -0.5;
      trials.push({ logits: branches.map(([, { within }]) => Math.log(within)), right, weight });
    }
  }
  return trials;
}

/** Only editors' labels count here, since a model-written one does not say how deep an answer may go. */
function fitThresholds(index: Index, examples: readonly Example[]): Thresholds {
  const byEditors = examples.filter(({ kind }) => kind !== "written");
  const cases = enough(byEditors, "texts that editors filed").map(({ page, categories }) => {
    const belief = believe(index, profilePage(index, page));
    return { belief, best: pickPaths(belief, 1)[0] ?? "", categories };
  });
  const verdictsOf = (thresholds: Thresholds, depth: number): boolean[] =>
    cases.flatMap(({ belief, best, categories }) => {
      const answer = answerOf(belief, cutPath(best, depth), thresholds) ?? "";
      return depthOf(answer) < 2 ? [] : categories.some((category) => isWithin(category, answer));
    });
  const toLevelTwo = fitThreshold(
    (least) => verdictsOf({ toLevelTwo: least, deeper: 1 }, 2),
    PRECISION.toLevelTwo,
  );
  // A deeper answer includes its level 2, so it must be at least as sure.
  const withDeeper = (least: number): Thresholds => ({ toLevelTwo, deeper: Math.max(least, toLevelTwo) });
  return withDeeper(fitThreshold((least) => verdictsOf(withDeeper(least), Infinity), PRECISION.whole));
}

function enough<Case>(cases: Case[], what: string): Case[] {
  if (cases.length >= FEWEST_CASES) return cases;
  throw new Error(
    `Calibrating needs at least ${FEWEST_CASES} ${what}, but has ${cases.length}. Raise --sample.`,
  );
}

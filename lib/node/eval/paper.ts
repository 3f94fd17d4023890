import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SourceRow } from "../../build/source.ts";
import { ReadLog } from "../../build/sources/read-log.ts";
import { believe } from "../../core/classify/believe.ts";
import { classifyPage, conclude } from "../../core/classify/classify.ts";
import { profilePage } from "../../core/classify/profile.ts";
import { hashOfKey } from "../../core/index/listings.ts";
import { type Index, openIndex } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { readPage } from "../../core/pageparse/read-page.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import type { Weighting } from "../../core/pageparse/weighting.ts";
import { cutPath } from "../../core/tree/path.ts";
import { hostOfKey, urlKey } from "../../core/url/url.ts";
import { ODP_RULES } from "../../odp/rules.ts";
import { buildIndex } from "../build/build-index.ts";
import { modelFilesIn } from "../files/index-folder.ts";
import { linesOf } from "../files/lines.ts";
import { CORPUS_FILES } from "../sources/corpus.ts";
import { readSiteKeys } from "../sources/site-list.ts";
import { type FigureTable, type Prediction, rankingFigures } from "./measures.ts";
import { nearestNeighbours, type TermCounts, termCountsOf } from "./nearest-neighbours.ts";

const FOLDS = 5;
/** The paper's test: five neighbours, categories of depth 2, and TF × IDF × cosine. */
const NEIGHBOURS = 5;
const DEPTH = 2;
const PAPER_SCHEME = { local: "tf", global: "idf", normaliser: "cosine" } as const;

interface Sample {
  page: Page;
  counts: TermCounts;
  truth: string[];
  fold: number;
}

/**
 * KeyGen's test, cross-validated on `train/pages`. The given index has seen these pages, so it lends only its
 * weighting: for each fold, Clew builds an index from the same pages and labels that the neighbours get.
 * The word vectors were trained on these pages too, so only the row without them is a fair test.
 */
export async function evaluatePaper(
  { manifest: { weighting } }: Index,
  corpus: string,
): Promise<FigureTable[]> {
  const samples = await readSamples(join(corpus, "train"), weighting);
  const [byNeighbours, byKeywords, byVectors]: Prediction[][] = [[], [], []];
  for (let fold = 0; fold < FOLDS; fold++) {
    const training = samples.filter((sample) => sample.fold !== fold);
    const labelled = training.map(({ counts, truth: [label] }) => ({ counts, label }));
    const vote = nearestNeighbours(labelled, { ...weighting, ...PAPER_SCHEME }, NEIGHBOURS);
    const index = await indexOf(training, weighting);
    for (const { page, counts, truth } of samples.filter((sample) => sample.fold === fold)) {
      const suggestions = vote(counts).map((path) => ({ path, confidence: 0, words: [] }));
      byNeighbours.push({ truth, answer: null, suggestions });
      const withoutVector = { ...profilePage(index, page), vector: undefined, leadingWords: undefined };
      byKeywords.push({ truth, ...conclude(index, withoutVector, believe(index, withoutVector)) });
      byVectors.push({ truth, ...classifyPage(index, page) });
    }
  }
  const categories = new Set(samples.map(({ truth }) => truth[0])).size;
  const title = `KeyGen's test: ${samples.length} pages, ${categories} categories, ${FOLDS} folds`;
  const rows = {
    "5-NN": rankingFigures(byNeighbours, false),
    "Clew, keywords alone": rankingFigures(byKeywords, false),
    "Clew, with vectors that saw these pages": rankingFigures(byVectors, false),
  };
  return [{ title, rows }];
}

/** A host's pages share a fold, or a page would be recognised by its own site's menus. */
async function readSamples(train: string, weighting: Weighting): Promise<Sample[]> {
  const file = join(train, CORPUS_FILES.pages);
  if (!existsSync(file)) {
    throw new Error(
      `KeyGen's test needs the corpus, but there is no ${file}. Name its folder with --corpus.`,
    );
  }
  const heldOut = await readSiteKeys(join(train, CORPUS_FILES.holdout), new ReadLog());
  const samples: Sample[] = [];
  for await (const line of linesOf(file)) {
    if (!line.trim()) continue;
    const { url, categories, html } = JSON.parse(line) as { url: string; categories: string[]; html: string };
    const key = urlKey(url) ?? "";
    if (heldOut.has(key)) continue;
    const page = readPage(savedDom(html));
    const truth = categories.map((path) => cutPath(path, DEPTH));
    samples.push({
      page,
      counts: termCountsOf(page, weighting),
      truth,
      fold: hashOfKey(hostOfKey(key)) % FOLDS,
    });
  }
  return samples;
}

async function indexOf(training: Sample[], weighting: Weighting): Promise<Index> {
  async function* rows(): AsyncIterable<SourceRow> {
    // An address without words makes each page a listing, and so a part of its category's prior, but no evidence.
    for (const [place, { page, truth }] of training.entries())
      yield { category: truth[0], page, url: `http://0.test/${place}` };
  }
  return openIndex(await buildIndex([{ date: "", rows }], { weighting }), await modelFilesIn(), ODP_RULES);
}

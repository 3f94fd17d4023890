import { join } from "node:path";
import { pageOf } from "../lib/core/classify/subject.ts";
import { hashOfKey } from "../lib/core/index/listings.ts";
import { pageOfEntry } from "../lib/core/pageparse/entry.ts";
import type { Page } from "../lib/core/pageparse/page.ts";
import { urlKey } from "../lib/core/url/url.ts";
import { linesOf } from "../lib/node/files/lines.ts";
import { CORPUS_FILES } from "../lib/node/sources/corpus.ts";

/**
 * What a text is for. The trial index and vectors see only the texts for `vectors`, so the ranker is fitted on texts
 * that they have not seen, and the calibration on texts that the ranker has not seen either.
 */
export type Split = "vectors" | "ranker" | "calibration";

/** A labelled text to learn from. */
export interface Example {
  kind: "aligned" | "ancestor" | "site" | "page" | "written" | "keywords";
  split: Split;
  categories: string[];
  page: Page;
  /** The URL key of a site or page. */
  key?: string;
  /** A page as it was saved. */
  saved?: { url: string; html: string };
}

export const KEYWORDS_FILE = join(import.meta.dirname, "model-written-keywords.tsv");

/** The share that is held back from the trial, and the share of those that calibrates. A site's page goes with its entry. */
const HELD_SHARE = { sites: 0.4, written: 0.3 };
const CALIBRATION_SHARE = 0.25;
const LOTS = 10_000;

/** A number from 0 to 1 that a text draws on every run. Draws for different purposes are independent. */
const drawOf = (text: string, purpose: string): number => (hashOfKey(`${purpose} ${text}`) % LOTS) / LOTS;

export function isInSample(text: string, sample: number): boolean {
  return sample >= 1 || drawOf(text, "sample") < sample;
}

function splitOf(name: string, heldShare: number): Split {
  const draw = drawOf(name, "split");
  if (draw >= heldShare) return "vectors";
  return draw < heldShare * CALIBRATION_SHARE ? "calibration" : "ranker";
}

/** A sample of the corpus's training texts and of the model-written ones. `holdout` has the URL keys to leave out. */
export async function* examplesIn(
  train: string,
  holdout: ReadonlySet<string>,
  sample: number,
): AsyncIterable<Example> {
  for (const kind of ["site", "page"] as const) {
    for await (const line of linesOf(join(train, CORPUS_FILES[`${kind}s`]))) {
      const { url, categories, html, title, description } = JSON.parse(line);
      const key = urlKey(url);
      if (!key || holdout.has(key) || !isInSample(key, sample)) continue;
      const page = pageOf({ html, title, description });
      const split = splitOf(key, HELD_SHARE.sites);
      yield { kind, split, categories, page, key, ...(html && { saved: { url, html } }) };
    }
  }
  for await (const line of linesOf(join(import.meta.dirname, "model-written-pages.tsv"))) {
    const [category, description] = line.split("\t");
    if (!isInSample(description, sample)) continue;
    const split = splitOf(description, HELD_SHARE.written);
    yield { kind: "written", split, categories: [category], page: pageOfEntry({ description }) };
  }
  for await (const line of linesOf(KEYWORDS_FILE)) {
    const [category, description] = line.split("\t");
    if (!isInSample(description, sample)) continue;
    yield { kind: "keywords", split: "vectors", categories: [category], page: pageOfEntry({ description }) };
  }
  for await (const line of linesOf(join(train, CORPUS_FILES.descriptions))) {
    const [category, description, basis] = line.split("\t");
    if (!isInSample(description, sample)) continue;
    const kind = basis === "aligned" ? "aligned" : "ancestor";
    yield { kind, split: "vectors", categories: [category], page: pageOfEntry({ description }) };
  }
}

import { commonestWords, countsOf } from "../lib/core/classify/profile.ts";
import type { Directory } from "../lib/core/index/directory.ts";
import { weightOfCount } from "../lib/core/model/embedding.ts";
import { DEFAULT_WEIGHTING } from "../lib/core/pageparse/weighting.ts";
import { contentWordsOf } from "../lib/core/text/terms.ts";
import { isWithin } from "../lib/core/tree/path.ts";
import type { Example } from "./examples.ts";

const KEYWORDS_PER_CATEGORY = 40;

type WeightedWords = [word: string, weight: number][];

/** A line of `texts.jsonl`. `rows.py` declares the same. */
export interface TextRow extends Pick<Example, "kind" | "split" | "categories"> {
  /** Chosen and weighed by the code that classifies, so that Python needs no rule of its own for either. */
  words: WeightedWords;
  /** What the teacher reads. */
  text: string;
}

/** A line of `categories.jsonl`. */
export interface CategoryRow {
  path: string;
  sites: number;
  name: string[];
  keywords: WeightedWords;
}

export function textRowOf({ kind, split, categories, page }: Example): TextRow {
  const words = commonestWords(countsOf(page, DEFAULT_WEIGHTING), "en");
  return {
    kind,
    split,
    categories,
    words: words.map(([word, count]) => [word, weightOfCount(count)]),
    text: [page.title, page.description, page.opening].filter(Boolean).join(". "),
  };
}

/** A row for each English category. */
export function categoryRowsOf({ tree, keywords }: Directory): CategoryRow[] {
  const english = Array.from({ length: tree.size - 1 }, (_, place) => place + 1).filter(
    (category) => !isWithin(tree.pathOf(category), "World"),
  );
  return keywords.setsOf(english).map((set, place) => ({
    path: tree.pathOf(english[place]),
    sites: tree.sites[english[place]],
    name: contentWordsOf(tree.nameOf(english[place])),
    keywords: set.slice(0, KEYWORDS_PER_CATEGORY).map(({ word, weight }) => [word, weight]),
  }));
}

import { contentWordsOf } from "../core/text/terms.ts";
import { ROOT, type Tree } from "../core/tree/tree.ts";
import { languageOfPath } from "../odp/tree/languages.ts";
import type { Keys } from "./listing-table.ts";
import { listAt, type TermLists, termListsOf } from "./term-lists.ts";
import { urlDictionaryOf } from "./url-cutter.ts";
import { type CutUrls, fixedTermsOf } from "./url-terms.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { WorkerPool } from "./worker-pool.ts";

const KEYS_PER_JOB = 10_000;

/**
 * The terms of each category's name. Each name counts as a text of the vocabulary, but those of categories without
 * sites only once: ten thousand empty "Education" under as many towns do not make the word commoner in pages.
 */
export function nameTermsOf(tree: Tree, vocabulary: Vocabulary): TermLists {
  let language: string | undefined;
  const emptyNames = new Set<string>();
  const lists = Array.from({ length: tree.size }, (_, category) => {
    // A path's first three levels settle its language.
    if (category === ROOT || tree.depths[category] <= 3) language = languageOfPath(tree.pathOf(category));
    const name = tree.nameOf(category);
    const words = contentWordsOf(name, language).map((word) => vocabulary.lookUp(word));
    const terms = [...new Set(words.map((word) => vocabulary.termOf(word)))];
    if (tree.sites[category] === 0) {
      if (emptyNames.has(name)) return terms;
      emptyNames.add(name);
    }
    for (const word of words) vocabulary.countUse(word);
    vocabulary.countText(terms);
    return terms;
  });
  return termListsOf(lists);
}

/** Cuts every URL key into the vocabulary's terms. The result gives them by a key's place, without its domain's fixed ones. */
export async function cutUrls(
  keys: Keys,
  vocabulary: Vocabulary,
  pool: WorkerPool,
  onProgress: (share: number) => void,
): Promise<(place: number) => number[]> {
  await pool.runOnAll("learnWords", urlDictionaryOf(vocabulary));
  const starts = Array.from(
    { length: Math.ceil(keys.length / KEYS_PER_JOB) },
    (_, job) => job * KEYS_PER_JOB,
  );
  const parts: CutUrls[] = [];
  const cut = (start: number): Promise<CutUrls> =>
    pool.run(
      "cutUrls",
      Array.from({ length: Math.min(KEYS_PER_JOB, keys.length - start) }, (_, row) => keys.at(start + row)),
    );
  for await (const [, part] of pool.inOrder(starts, cut)) onProgress(parts.push(part) / starts.length);
  return ownTermsIn(parts);
}

function ownTermsIn(parts: CutUrls[]): (place: number) => number[] {
  const fixedTerms = fixedTermsOf(parts);
  return (place) => {
    const part = parts[Math.floor(place / KEYS_PER_JOB)];
    const terms = listAt(part, place % KEYS_PER_JOB);
    const fixed = fixedTerms.get(part.domains[place % KEYS_PER_JOB]);
    return fixed ? terms.filter((term) => !fixed.has(term)) : terms;
  };
}

import fc from "fast-check";
import { expect, it } from "vitest";
import { believe } from "../../../lib/core/classify/believe.ts";
import { classifyPage, conclude } from "../../../lib/core/classify/classify.ts";
import { profilePage, termIdsOf } from "../../../lib/core/classify/profile.ts";
import { splitKeywords } from "../../../lib/core/index/keyword-parts.ts";
import { Keywords, packKeywords, postingOf } from "../../../lib/core/index/keywords.ts";
import { openIndex } from "../../../lib/core/index/open-index.ts";
import { packSection, Section } from "../../../lib/core/packed/section.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import {
  indexFilesIn,
  loadIndex,
  modelFilesIn,
  SHIPPED_INDEX,
} from "../../../lib/node/files/index-folder.ts";
import { ODP_RULES } from "../../../lib/odp/rules.ts";

/** A section in which each term has that many postings. */
function sectionOf(counts) {
  const lexicon = counts.map((_, term) => ({ term: `t${100 + term}`, word: `w${term}`, idf: term / 4 }));
  const starts = [0];
  for (const count of counts) starts.push(starts.at(-1) + count);
  const postings = counts.flatMap((count, term) =>
    Array.from({ length: count }, (_, place) =>
      postingOf(2 * place + term, ((place * 7 + term) % 100) / 100),
    ),
  );
  return packSection(packKeywords(lexicon, Uint32Array.from(starts), Uint32Array.from(postings)));
}

function partsOf(bytes) {
  const { lexicon, blocks } = splitKeywords(bytes);
  const read = [];
  const readBlocks = async (wanted) => {
    read.push(...wanted);
    return wanted.map((block) => blocks[block]);
  };
  return { lexicon: new Section("keywords", lexicon), readBlocks, blocks, read };
}

function bothWays(counts) {
  const bytes = sectionOf(counts);
  const [section, parts] = [new Section("keywords", bytes), partsOf(bytes)];
  return {
    whole: new Keywords(section),
    inParts: new Keywords({ parts, whole: async () => section }),
    parts,
  };
}

function allAbout(keywords, term) {
  const postings = [];
  keywords.forEachCategory(term, (category, weight) => postings.push(category, weight));
  return [keywords.wordOf(term), keywords.idfOf(term), keywords.weightIn(term, term + 2), postings.join()];
}

it("a term has the same postings, read alone or with the whole section", async () => {
  const count = fc.oneof(fc.nat(5), fc.nat(5000), fc.constantFrom(2047, 2048, 2049, 4096));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(count, fc.boolean()), { maxLength: 8 }), async (terms) => {
      const { whole, inParts } = bothWays(terms.map(([postings]) => postings));
      const wanted = [...terms.keys()].filter((term) => terms[term][1]);
      await inParts.load(wanted);
      for (const term of terms.keys()) {
        if (wanted.includes(term)) expect(allAbout(inParts, term)).toEqual(allAbout(whole, term));
        else expect(() => allAbout(inParts, term)).toThrow(/before they were loaded/);
      }
      await inParts.loadAll();
      expect(inParts.setsOf([0, 3, 4])).toEqual(whole.setsOf([0, 3, 4]));
    }),
    { seed: 3, numRuns: 50 },
  );
});

it("a block that is missing or cut off is an error, and not a term with fewer postings", async () => {
  for (const damage of [() => undefined, (block) => block.slice(1)]) {
    const { inParts, parts } = bothWays([3000, 3000]);
    parts.blocks[1] = damage(parts.blocks[1]);
    await expect(inParts.load([1])).rejects.toThrow(/missing or cut off/);
  }
});

it("the shipped index gives generated pages the same answers from a small share of its blocks", async () => {
  const [whole, files, model] = await Promise.all([loadIndex(), indexFilesIn(SHIPPED_INDEX), modelFilesIn()]);
  const parts = partsOf(await files.read("keywords"));
  const inParts = await openIndex(files, model, ODP_RULES, async () => parts);
  const word = fc.nat(whole.keywords.terms.size - 1).map((term) => whole.keywords.wordOf(term));
  const opening = fc.constantFrom("The chess club of the town", "Die Bücher und das Leben in der Stadt sind");
  const texts = fc.sample(fc.tuple(opening, fc.array(word, { maxLength: 8 })), { seed: 3, numRuns: 12 });
  for (const [title, words] of texts) {
    const page = pageOfEntry({ title, description: words.join(" ") });
    const profile = profilePage(inParts, page);
    await inParts.keywords.load(termIdsOf(profile));
    expect(conclude(inParts, profile, believe(inParts, profile))).toEqual(classifyPage(whole, page));
  }
  expect(parts.read.length).toBeGreaterThan(0);
  expect(parts.read.length).toBeLessThan(parts.blocks.length / 10);
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { addWeight } from "../../../lib/core/text/sums.ts";
import { isWithin, parentOf } from "../../../lib/core/tree/path.ts";
import { annotate } from "../../../lib/core/tree/support.ts";
import { treeOfPaths } from "../../../lib/core/tree/tree.ts";

const TERMS = [0, 1, 2, 3, 4, 5];
const paths = fc
  .array(fc.constantFrom("A", "A-b", "A_c", "B"), { minLength: 1, maxLength: 4 })
  .map((names) => names.join("/"));
// Whole weights keep the sums exact in any order.
const pages = fc.array(
  fc.record({
    path: paths,
    terms: fc.array(fc.tuple(fc.constantFrom(...TERMS), fc.integer({ min: 1, max: 4 }))),
  }),
  { minLength: 1, maxLength: 25 },
);
const nameTermOf = (path) => path.length % TERMS.length;

/** The definition, for one term at a time, with no tables. */
function naive(all, pages, threshold) {
  const childrenOf = (path) => all.filter((each) => each !== "" && parentOf(each) === path);
  const own = (path, term) =>
    pages
      .filter((page) => page.path === path)
      .flatMap((page) => page.terms)
      .reduce((sum, [id, weight]) => sum + (id === term ? weight : 0), Number(nameTermOf(path) === term));
  const sum = (path, term) =>
    childrenOf(path).reduce(
      (total, child) => total + (childrenOf(child).length === 0 ? sum(child, term) : kept(child, term)),
      own(path, term),
    );
  const kept = (path, term) => {
    const least = threshold * Math.sqrt(pages.filter((page) => isWithin(page.path, path)).length);
    const weight = sum(path, term);
    return weight >= least || nameTermOf(path) === term ? weight : 0;
  };
  return new Map(
    all.map((path) => [
      path,
      new Map(TERMS.map((term) => [term, kept(path, term)]).filter(([, weight]) => weight > 0)),
    ]),
  );
}

it("the Support algorithm agrees with its definition, and reads each category's pages once", () => {
  fc.assert(
    fc.property(pages, fc.integer({ min: 0, max: 8 }), (pages, threshold) => {
      const { tree, ids } = treeOfPaths(new Map(pages.map(({ path }) => [path, 1])));
      const read = [];
      const sets = new Map();
      const addPages = (category, table) => {
        read.push(category);
        const own = pages.filter(({ path }) => ids.get(path) === category);
        for (const [term, weight] of own.flatMap(({ terms }) => terms)) addWeight(table, term, weight);
        return own.length;
      };
      const nameTerms = (category) => new Map([[nameTermOf(tree.pathOf(category)), 1]]);
      annotate({ tree, threshold, addPages, nameTerms }, (category, keywords) =>
        sets.set(tree.pathOf(category), keywords),
      );
      expect(sets).toEqual(naive([...ids.keys()], pages, threshold));
      expect(read).toEqual([...ids.values()]);
    }),
    { seed: 11, numRuns: 200 },
  );
});

it("a tree's ranges, sizes and look-ups agree with its paths", () => {
  fc.assert(
    fc.property(fc.uniqueArray(paths, { minLength: 1 }), (listed) => {
      const { tree, ids } = treeOfPaths(new Map(listed.map((path) => [path, 2])));
      for (const [path, id] of ids) {
        expect([tree.pathOf(id), tree.find(path)]).toEqual([path, id]);
        expect(tree.ends[id] - id).toBe([...ids.keys()].filter((each) => isWithin(each, path)).length);
        expect(tree.sites[id]).toBe(2 * listed.filter((each) => isWithin(each, path)).length);
      }
      expect(tree.find(`${listed[0]}/Missing`)).toBeUndefined();
      expect(tree.findNearest(`${listed[0]}/Missing`)).toBe(ids.get(listed[0]));
    }),
    { seed: 12 },
  );
});

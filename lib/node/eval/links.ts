import type { Suggestion } from "../../core/classify/classify.ts";
import type { Index } from "../../core/index/open-index.ts";
import { readPage } from "../../core/pageparse/read-page.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import { finish } from "../../core/pageparse/steps.ts";
import { categoriseLinks } from "../../core/theseus/categorise.ts";
import { contextPathOf, type PageLink } from "../../core/theseus/link.ts";
import { nounPhrasesOf } from "../../core/theseus/noun-phrases.ts";
import { withNeighbours } from "../../core/theseus/share.ts";
import { type StrictOptions, strictTheseus } from "../../core/theseus/strict.ts";
import { urlKey } from "../../core/url/url.ts";
import { readLinks } from "../../odp/site/read-links.ts";
import { readDevSet } from "./dev-sets.ts";
import { type Figures, type FigureTable, type Prediction, percent, rankingFigures } from "./measures.ts";

interface LinksRow {
  url: string;
  html: string;
  links: { url: string; categories: string[] }[];
}

interface DirectoryRow {
  url: string;
  html: string;
  category: string;
  listings: string[];
}

/** Gives suggestions for the `wanted` among a page's links. */
type Method = (
  links: PageLink[],
  wanted: PageLink[],
) => Promise<{ url: string; suggestions: Suggestion[] }[]>;

/** Classifies by context alone: pages of links, directory pages, and home pages as if they were bookmarks. */
export async function evaluateLinks(index: Index, corpus: string): Promise<FigureTable[]> {
  return [
    { title: "links", rows: await compareMethods(index, await readDevSet(corpus, "links")) },
    {
      title: "directories",
      rows: { listings: await findListings(index, await readDevSet(corpus, "directories")) },
    },
    { title: "homepages", rows: { "title alone": await classifyTitles(index, corpus) } },
  ];
}

function methodsOf(index: Index): Record<string, Method> {
  const alone =
    (phrases?: number): Method =>
    (_, wanted) =>
      categoriseLinks(
        index,
        wanted.map(({ url, contextPath }) => ({ url, contextPath: contextPath.slice(0, phrases) })),
        { nounPhrasesOf },
      );
  const strict =
    (options: StrictOptions): Method =>
    async (_, wanted) => {
      const matchesOf = await strictTheseus(index, options);
      return wanted.map(({ url, contextPath }) => ({
        url,
        suggestions: matchesOf(contextPath).map(({ category }, _, { length }) => ({
          path: index.tree.pathOf(category),
          confidence: 1 / length,
          words: [],
        })),
      }));
    };
  return {
    "anchor only": alone(1),
    strict: strict({ usesVariants: false }),
    "strict + noun phrases": strict({ nounPhrasesOf, usesVariants: false }),
    "strict + WordNet": strict({}),
    "strict + both": strict({ nounPhrasesOf }),
    "level 2 only, as on long pages": (links, wanted) =>
      categoriseLinks(index, withNeighbours(wanted, links), { mostInDepth: 0 }),
    "blend, each link alone": alone(),
    blend: (links, wanted) => categoriseLinks(index, withNeighbours(wanted, links), { nounPhrasesOf }),
    "blend + address, as in gathering": (links, wanted) =>
      categoriseLinks(index, withNeighbours(wanted, links), { nounPhrasesOf, readsUrls: true }),
  };
}

/** A labelled link that is left out as navigation counts as a miss. */
async function compareMethods(index: Index, rows: LinksRow[]): Promise<FigureTable["rows"]> {
  const pages = rows.map(({ url, html, links }) => {
    const found = finish(readLinks(savedDom(html), url)).links;
    const byKey = new Map(found.map((link) => [urlKey(link.url), link]));
    return {
      found,
      samples: links.map((each) => ({ link: byKey.get(urlKey(each.url)), truth: each.categories })),
    };
  });
  const figures: FigureTable["rows"] = {};
  for (const [name, method] of Object.entries(methodsOf(index))) {
    const outcomes: Prediction[] = [];
    for (const { found, samples } of pages) {
      const results = await method(
        found,
        samples.flatMap(({ link }) => link ?? []),
      );
      for (const { link, truth } of samples) {
        const suggestions = results.find(({ url }) => url === link?.url)?.suggestions ?? [];
        outcomes.push({ answer: null, suggestions, truth });
      }
    }
    figures[name] = {
      ...rankingFigures(outcomes),
      suggested: percent(outcomes, ({ suggestions }) => suggestions.length > 0),
    };
  }
  return figures;
}

async function findListings(index: Index, rows: DirectoryRow[]): Promise<Figures> {
  const listings: { isFound: boolean; isRight: boolean }[] = [];
  const linksAreListings: boolean[] = [];
  for (const row of rows) {
    const { links, category } = finish(readLinks(savedDom(row.html), row.url));
    const found = await categoriseLinks(index, links, { category });
    for (const url of row.listings) {
      const link = found.find((each) => each.url === url);
      listings.push({ isFound: link !== undefined, isRight: link?.suggestions[0].path === row.category });
    }
    linksAreListings.push(...links.map(({ url }) => row.listings.includes(url)));
  }
  return {
    found: percent(listings, ({ isFound }) => isFound),
    "right category": percent(listings, ({ isRight }) => isRight),
    "other links among them": percent(linksAreListings, (isListing) => !isListing),
  };
}

async function classifyTitles(index: Index, corpus: string): Promise<Figures> {
  const samples = await readDevSet(corpus, "homepages");
  const bookmarks = samples.map(({ url, html = "" }) => ({
    url,
    contextPath: contextPathOf([readPage(savedDom(html)).title]),
  }));
  const results = await categoriseLinks(index, bookmarks, { nounPhrasesOf });
  return rankingFigures(results.map((result, place) => ({ ...result, truth: samples[place].categories })));
}

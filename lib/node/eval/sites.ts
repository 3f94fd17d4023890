import { join } from "node:path";
import type { Index } from "../../core/index/open-index.ts";
import { cutPath, isWithin } from "../../core/tree/path.ts";
import { classify } from "../../odp/report/report.ts";
import { linesOf } from "../files/lines.ts";
import { packageRoot } from "../files/package-root.ts";
import { readDevSet, type Sample } from "./dev-sets.ts";
import { type FigureTable, percent } from "./measures.ts";

/** Model-labelled, before the table of popular sites was written: a host, and the branches that are right for it. */
const WELL_KNOWN = join(packageRoot(), "training/well-known-sites.tsv");

/** What addresses add: alone, beside their own page, and beside another site's page, as if the domain had changed hands. */
export async function evaluateSites(index: Index, corpus: string): Promise<FigureTable[]> {
  const isRight = async (url: string, html: string | undefined, branches: string[]): Promise<boolean> => {
    const [first] = (await classify(index, { url, html })).suggestions;
    return first !== undefined && branches.some((branch) => isWithin(first.path, branch));
  };
  const branchesOf = ({ categories }: Sample): string[] => categories.map((path) => cutPath(path, 2));
  const homepages = await readDevSet(corpus, "homepages");
  const outcomes: Record<string, boolean[]> = { wellKnown: [], own: [], inner: [], changed: [] };
  for await (const line of linesOf(WELL_KNOWN)) {
    const [host, branches] = line.split("\t");
    if (branches) outcomes.wellKnown.push(await isRight(host, undefined, branches.split(" ")));
  }
  for (const sample of homepages)
    outcomes.own.push(await isRight(sample.url, sample.html, branchesOf(sample)));
  for (const [place, sample] of (await readDevSet(corpus, "today")).entries()) {
    outcomes.inner.push(await isRight(sample.url, sample.html, branchesOf(sample)));
    outcomes.changed.push(await isRight(homepages[place].url, sample.html, branchesOf(sample)));
  }
  const figures = (some: boolean[]): { right: number } => ({ right: percent(some, Boolean) });
  const rows = {
    "well-known sites, address alone": figures(outcomes.wellKnown),
    "homepages, with their listed address": figures(outcomes.own),
    "today, with their address": figures(outcomes.inner),
    "today, at another site's listed address": figures(outcomes.changed),
  };
  return [{ title: "Known sites", rows }];
}

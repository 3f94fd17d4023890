import { join } from "node:path";
import { pageOf } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Entry, Page } from "../../core/pageparse/page.ts";
import { cutPath } from "../../core/tree/path.ts";
import type { Fit } from "../../odp/editing/fit-verdict.ts";
import { fitUnderRegional } from "../../odp/editing/regional-fit.ts";
import { placeOfPath } from "../../odp/places/levels.ts";
import { type Location, locate } from "../../odp/places/locate.ts";
import { linesOf } from "../files/lines.ts";
import { packageRoot } from "../files/package-root.ts";
import { readDevSet, type Sample } from "./dev-sets.ts";
import { type Figures, type FigureTable, percent } from "./measures.ts";

/** A line has an address, a title, a description and, for a local site, its place and its topic there. */
const SUBMISSIONS = "test/fixtures/places/model-written-submissions.tsv";

interface LocalRow extends Sample {
  title: string;
  where: string;
  place: string;
}

/** A site with its true place and topic. One that is not local has neither. */
interface Labelled {
  page: Page;
  url?: string;
  place: string;
  topic: string;
}

type Outcome = Labelled & Location;

export async function evaluateRegional(index: Index, corpus: string): Promise<FigureTable[]> {
  const listings = (await readDevSet<LocalRow>(corpus, "local")).map(
    ({ title, description, where, place, categories: [category] }): Labelled => ({
      page: pageOfEntry({ title, description: `${description} ${where}` }),
      place,
      topic: category.slice(place.length + 1),
    }),
  );
  const shares: Record<string, Figures> = {};
  for (const name of ["today", "homepages", "entries"]) {
    const samples = await readDevSet(corpus, name);
    const outcomes = await located(
      index,
      samples.map(({ html, description }) => ({ page: pageOf({ html, description }), place: "", topic: "" })),
    );
    shares[name] = { "called local": percent(outcomes, ({ isLocal }) => isLocal) };
  }
  const outcomes = await located(index, listings);
  return [
    {
      title: "Regional",
      rows: { local: { ...placeFigures(outcomes), "X@3": percent(outcomes, isOffered) } },
    },
    { title: "Regional, as owners write", rows: { "model-written": await submissionFigures(index) } },
    { title: "Local or not", rows: shares },
    { title: "Does it fit under Regional?", rows: await fitFigures(index, listings) },
  ];
}

/** Place and topic are those of the local submissions. A place that the index lacks counts as the nearest that it has. */
export async function submissionFigures(index: Index): Promise<Figures> {
  const submissions: Labelled[] = [];
  for await (const line of linesOf(join(packageRoot(), SUBMISSIONS))) {
    const [url, title, description, place = "", topic = ""] = line.split("\t");
    const entry: Entry = { title, description };
    submissions.push({
      page: pageOfEntry(entry),
      url,
      place: index.tree.pathOf(index.tree.findNearest(place)),
      topic,
    });
  }
  const outcomes = await located(index, submissions);
  const [local, others] = [outcomes.filter(({ place }) => place), outcomes.filter(({ place }) => !place)];
  return {
    ...placeFigures(local),
    isLocal: percent(outcomes, ({ place, isLocal }) => isLocal === (place !== "")),
    "local found": percent(local, ({ isLocal }) => isLocal),
    "others called local": percent(others, ({ isLocal }) => isLocal),
  };
}

async function located(index: Index, sites: Labelled[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const site of sites) outcomes.push({ ...site, ...(await locate(index, site.page, site.url)) });
  return outcomes;
}

function placeFigures(outcomes: Outcome[]): Figures {
  return {
    place: percent(
      outcomes,
      ({ regional: [first], place }) => first !== undefined && placeOfPath(first.path) === place,
    ),
    topic: percent(
      outcomes.filter(({ topic }) => topic),
      ({ regional: [first], topic }) => cutPath(first?.topic ?? "", 1) === cutPath(topic, 1),
    ),
  };
}

const pathOf = ({ place, topic }: Labelled): string => (topic ? `${place}/${topic}` : place);

function isOffered(outcome: Outcome): boolean {
  return outcome.regional.some(({ path }) => path === pathOf(outcome));
}

/** A listing is moved to the place, or to the topic, of the next one from half the list on that has another. */
async function fitFigures(index: Index, listings: Labelled[]): Promise<Record<string, Figures>> {
  const moved = (part: "place" | "topic", differs: (own: string, other: string) => boolean): Labelled[] =>
    listings.map((listing, at) => {
      const start = (at + (listings.length >> 1)) % listings.length;
      const other = [...listings.slice(start), ...listings].find((each) =>
        differs(listing[part], each[part]),
      );
      return { ...listing, [part]: other?.[part] };
    });
  const sets = {
    "rightly filed": listings,
    "in another place": moved("place", (own, other) => !own.startsWith(other) && !other.startsWith(own)),
    "under another topic": moved(
      "topic",
      (own, other) => other !== "" && cutPath(own, 1) !== cutPath(other, 1),
    ).filter((_, at) => listings[at].topic),
  };
  const rows: Record<string, Figures> = {};
  for (const [name, set] of Object.entries(sets)) {
    const fits: Fit[] = [];
    for (const listing of set) fits.push(await fitUnderRegional(index, listing.page, pathOf(listing)));
    const shareOf = (wanted: Fit["verdict"]): number => percent(fits, ({ verdict }) => verdict === wanted);
    rows[name] = {
      yes: shareOf("yes"),
      unsure: shareOf("unsure"),
      no: shareOf("no"),
      "better in": percent(fits, ({ betterIn }) => betterIn !== undefined),
    };
  }
  return rows;
}

import { join } from "node:path";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Entry } from "../../core/pageparse/page.ts";
import { cutPath, depthOf, isWithin } from "../../core/tree/path.ts";
import { countryCodeOf } from "../../odp/places/countries.ts";
import { suggestRegional } from "../../odp/places/regional.ts";
import { linesOf } from "../files/lines.ts";
import { CORPUS_FILES } from "../sources/corpus.ts";
import { type Figures, type FigureTable, percent } from "./measures.ts";

/** Regional/Europe/Ireland. */
const COUNTRY_LEVEL = 3;
/** Of the listings, every this-many-th is taken. */
const LISTING_STEP = 20;

interface Placed extends Entry {
  category: string;
}

/**
 * No dev set has a Regional label, so this reads `train`. The rules learn nothing from its listings and
 * descriptions but the names of the categories, and the words that a URL can be cut into.
 */
export async function evaluateRegional(index: Index, train: string): Promise<FigureTable> {
  const listings = await placedIn(join(train, CORPUS_FILES.listings), ([url, category]) => ({
    url,
    category,
  }));
  const described = await placedIn(join(train, CORPUS_FILES.descriptions), ([category, description]) => ({
    category,
    description,
  }));
  const sample = listings.filter((_, place) => place % LISTING_STEP === 0);
  return {
    title: "Regional, of those offered a place",
    rows: {
      "a listing's URL alone": figuresOf(index, sample),
      "a description alone": figuresOf(index, described),
    },
  };
}

/** The rows of a table that are filed in a country. */
async function placedIn(file: string, rowOf: (fields: string[]) => Placed): Promise<Placed[]> {
  const rows: Placed[] = [];
  for await (const line of linesOf(file)) {
    if (!line.includes("Regional/")) continue;
    const row = rowOf(line.split("\t"));
    const [top, , country = ""] = row.category.split("/");
    if (top === "Regional" && countryCodeOf(country)) rows.push(row);
  }
  return rows;
}

function figuresOf(index: Index, rows: Placed[]): Figures {
  const offered = rows.flatMap((row) => {
    const path = suggestRegional(index, pageOfEntry(row), row.url)?.path;
    return path ? [{ path, category: row.category }] : [];
  });
  return {
    "offered (of all)": (100 * offered.length) / rows.length,
    "right country": percent(offered, ({ path, category }) =>
      isWithin(category, cutPath(path, COUNTRY_LEVEL)),
    ),
    "place holds the listing": percent(offered, ({ path, category }) => isWithin(category, path)),
    "deeper than the country": percent(offered, ({ path }) => depthOf(path) > COUNTRY_LEVEL),
  };
}

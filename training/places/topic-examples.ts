import { join } from "node:path";
import { type ProfileTerm, profilePage } from "../../lib/core/classify/profile.ts";
import type { Index } from "../../lib/core/index/open-index.ts";
import { pageOfEntry } from "../../lib/core/pageparse/entry.ts";
import type { Entry } from "../../lib/core/pageparse/page.ts";
import { isWithin, lineageOf, readable } from "../../lib/core/tree/path.ts";
import { urlKey } from "../../lib/core/url/url.ts";
import { linesOf } from "../../lib/node/files/lines.ts";
import { CORPUS_FILES } from "../../lib/node/sources/corpus.ts";
import { placeOfPath } from "../../lib/odp/places/levels.ts";
import { variantsOf } from "../../lib/odp/places/topic-names.ts";
import { isInSample } from "../examples.ts";

/** Of the descriptions in the topical branches that stand for a topic, at most this many are taken. */
const MOST_TOPICAL = 80;
/** The share of all other topical descriptions that teaches what is not local. */
const OTHERS_SAMPLE = 0.03;
/** Topical branches that list next to no local sites. */
const NOT_LOCAL =
  /^(?:Arts|Computers|Games|Home|Reference|Science|Shopping|Society|Business\/(?:Ind|Chem|Elec|Tex|Bio|Aero|Cons\w+_Goods|Inv|Man))|^Health\/(?:Cond|Nutr|Pharm)/;

export interface Example {
  /** Written by a model, listed under Regional, listed in a topical branch that stands for a topic, or none of these. */
  kind: "written" | "regional" | "topical" | "not local" | "written, not local";
  vector: Float32Array;
  terms: ProfileTerm[];
  /** In the template's learned names. */
  topic: string;
}

export async function rowsOf(file: string): Promise<string[][]> {
  const rows: string[][] = [];
  for await (const line of linesOf(file)) if (line) rows.push(line.split("\t"));
  return rows;
}

/** A Regional path's part below its place, in the names of the United States. */
export function learnedTopicOf(path: string): string {
  const names = path.slice(placeOfPath(path).length + 1).split("/");
  return names.map((name) => variantsOf(name)[0]).join("/");
}

export async function readExamples(index: Index, train: string): Promise<Example[]> {
  const examples: Example[] = [];
  const add = (kind: Example["kind"], topic: string, entry: Entry): void => {
    const { vector, terms, language } = profilePage(index, pageOfEntry(entry));
    if (vector && language === "en") examples.push({ kind, topic, vector, terms });
  };
  const own = (file: string): Promise<string[][]> => rowsOf(join(import.meta.dirname, file));

  const written = await own("model-written-local.tsv");
  for (const [topic, description] of written) add("written", topic, { description });
  for (const topic of new Set(written.map(([topic]) => topic))) {
    add("written", topic, { description: readable(topic.split("/").slice(-1)[0]) });
  }
  for (const [description] of await own("model-written-not-local.txt"))
    add("written, not local", "", { description });
  for (const [, description] of await own("../model-written-pages.tsv"))
    add("not local", "", { description });

  const holdout = new Set((await rowsOf(join(train, CORPUS_FILES.holdout))).map(([site]) => urlKey(site)));
  for (const file of ["local.jsonl.gz", CORPUS_FILES.sites]) {
    for await (const line of linesOf(join(train, file))) {
      const { url, categories, title, description } = JSON.parse(line);
      const path = categories.find((each: string) => isWithin(each, "Regional"));
      if (path && !holdout.has(urlKey(url))) add("regional", learnedTopicOf(path), { title, description });
    }
  }

  const branches = new Map((await own("topical-branches.tsv")).map(([branch, topic]) => [branch, topic]));
  const byTopic = new Map<string, string[]>([...branches.values()].map((topic) => [topic, []]));
  for (const [path, description] of await rowsOf(join(train, CORPUS_FILES.descriptions))) {
    const topic = branches.get(lineageOf(path).findLast((each) => branches.has(each)) ?? "");
    // The shops among these deliver to a whole country.
    if (isWithin(path, "Regional") && !path.includes("/Shopping"))
      add("regional", learnedTopicOf(path), { description });
    if (topic) byTopic.get(topic)?.push(description);
    const isFar = NOT_LOCAL.test(path) && (!topic || /^(?:Shopping|Business)/.test(path));
    if (isFar && isInSample(description, OTHERS_SAMPLE)) add("not local", "", { description });
  }
  for (const [topic, descriptions] of byTopic) {
    const share = MOST_TOPICAL / descriptions.length;
    for (const description of descriptions)
      if (isInSample(description, share)) add("topical", topic, { description });
  }
  return examples;
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { classifyPage } from "../../core/classify/classify.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import { cutPath, depthOf, isWithin } from "../../core/tree/path.ts";
import { classify } from "../../odp/report/report.ts";
import { languageName, languageOfPath } from "../../odp/tree/languages.ts";
import { packageRoot } from "../files/package-root.ts";
import { readDevSet, type Sample } from "./dev-sets.ts";
import { type Figures, type FigureTable, type Prediction, percent, rankingFigures } from "./measures.ts";

const WRITTEN_ENTRIES = join(packageRoot(), "training", "model-written-world.tsv");
/** The languages whose branches are largest in the shipped index. */
const WITH_LARGE_BRANCHES = ["de", "fr", "es", "it"];
const FEWEST_PAGES_IN_A_LANGUAGE = 7;
/** The language root and the language come before a path's topic. */
const LEVELS_BEFORE_TOPIC = 2;

/** Its `suggestions` are the topics. */
interface Outcome extends Prediction {
  language: string;
}

/** Pages in other languages by their English topics, and entries by their category in their language's branch. */
export async function evaluateWorld(index: Index, corpus: string): Promise<FigureTable[]> {
  return [
    { title: "world: topics", rows: await pageRows(index, corpus) },
    { title: "model-written entries inside World", rows: await entryRows(index) },
  ];
}

async function pageRows(index: Index, corpus: string): Promise<FigureTable["rows"]> {
  const outcomes: Outcome[] = [];
  for (const { html, language, categories } of await readDevSet<Sample & { language: string }>(
    corpus,
    "world",
  )) {
    const { answer, topics } = await classify(index, { html });
    outcomes.push({ answer, suggestions: topics, truth: categories, language });
  }
  const figuresOf = (some: Outcome[]): Figures => ({
    ...rankingFigures(some, false),
    "answer has a topic": percent(some, ({ answer }) => depthOf(answer ?? "") > LEVELS_BEFORE_TOPIC),
  });
  const inLanguages = (languages: string[]): Outcome[] =>
    outcomes.filter(({ language }) => languages.includes(language));
  const languages = [...new Set(outcomes.map(({ language }) => language))].sort();
  const larger = languages.filter((language) => inLanguages([language]).length >= FEWEST_PAGES_IN_A_LANGUAGE);
  return {
    all: figuresOf(outcomes),
    [WITH_LARGE_BRANCHES.join(", ")]: figuresOf(inLanguages(WITH_LARGE_BRANCHES)),
    ...Object.fromEntries(
      larger.map((language) => [languageName(language), figuresOf(inLanguages([language]))]),
    ),
    others: figuresOf(inLanguages(languages.filter((language) => !larger.includes(language)))),
  };
}

async function entryRows(index: Index): Promise<FigureTable["rows"]> {
  const outcomes = (await readFile(WRITTEN_ENTRIES, "utf8"))
    .trim()
    .split("\n")
    .map((line) => {
      const [truth, description] = line.split("\t");
      return {
        truth,
        ...classifyPage(index, pageOfEntry({ description })),
        language: languageOfPath(truth) ?? "",
      };
    });
  const figuresOf = (some: typeof outcomes): Figures => {
    const rightTo = (levels: number): number =>
      percent(some, ({ truth, suggestions }) =>
        isWithin(suggestions[0]?.path ?? "", cutPath(truth, LEVELS_BEFORE_TOPIC + levels)),
      );
    return { "first topic level": rightTo(1), "two topic levels": rightTo(2) };
  };
  return {
    all: figuresOf(outcomes),
    ...Object.fromEntries(
      WITH_LARGE_BRANCHES.map((code) => [
        languageName(code),
        figuresOf(outcomes.filter(({ language }) => language === code)),
      ]),
    ),
  };
}

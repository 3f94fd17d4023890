/** Writes the model's "regional-topics" and "local-interest" sections. README.md beside this file says how to run it. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { addWeight } from "../../lib/core/text/sums.ts";
import { isWithin, lineageOf } from "../../lib/core/tree/path.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { LOCAL_INTEREST } from "../../lib/odp/places/local-interest.ts";
import { packTopicModel, REGIONAL_TOPICS, type TopicModel } from "../../lib/odp/places/topic-model.ts";
import { writeSection } from "../model-folder.ts";
import { runPython, writeRows } from "../python.ts";
import { type Example, learnedTopicOf, readExamples } from "./topic-examples.ts";

/** What each kind of example weighs in all, for the topic. */
const TOPIC_WEIGHTS = { written: 2500, topical: 2500, regional: 1200 };
/** A topic's examples weigh as the number of places that have it, to this power. */
const PLACES_POWER = 0.5;
/** The same for being local. The two sides weigh alike. */
const LOCAL_WEIGHTS = { written: 1400, regional: 600, "not local": 1500, "written, not local": 500 };

/** A term gets weights of its own if a written text has it, or this many others. */
const FEWEST_TEXTS = 8;

interface Row {
  vector: Float32Array;
  terms?: Example["terms"];
  /** The row is in one of these. */
  classes: number[];
  weight: number;
}

const [train = "../shared/corpus/train", work = "work", model = "assets/model"] = process.argv.slice(2);
const index = await loadIndex();
const examples = await readExamples(index, train);
const topics = [
  ...new Set(examples.filter(({ kind }) => kind === "written").map(({ topic }) => topic)),
].sort();

const vocabulary = vocabularyOf(examples.filter(({ topic }) => topic));

const byTopic = await regression(topics, topicRows(), vocabulary);
await writeSection(model, REGIONAL_TOPICS, packTopicModel({ topics, terms: vocabulary, ...byTopic }));

const {
  weights: [far, near],
  biases,
} = await regression(["far", "near"], localRows(), []);
const weights = Float32Array.from([...near.map((weight, at) => weight - far[at]), biases[1] - biases[0]]);
await writeSection(model, LOCAL_INTEREST, { weights });
console.log(`${topics.length} topics, from ${examples.length} texts.`);

async function regression(
  classes: string[],
  rows: Row[],
  terms: string[],
): Promise<Omit<TopicModel, "topics" | "terms">> {
  const columns = new Map(terms.map((term, column) => [term, column]));
  const [input, output] = [join(work, "rows.jsonl"), join(work, "weights.json")];
  await writeRows(input, [
    { classes, termCount: terms.length },
    ...rows.map(({ vector, terms = [], classes, weight }) => ({
      vector: [...vector],
      terms: terms
        .filter(({ term }) => columns.has(term))
        .map(({ term, weight }) => [columns.get(term), weight]),
      classes,
      weight,
    })),
  ]);
  runPython("places/regression.py", [input, output]);
  return JSON.parse(await readFile(output, "utf8"));
}

function vocabularyOf(labelled: Example[]): string[] {
  const counts = new Map<string, number>();
  for (const { kind, terms } of labelled) {
    for (const { term } of terms) addWeight(counts, term, kind === "written" ? FEWEST_TEXTS : 1);
  }
  return [...counts].flatMap(([term, count]) => (count >= FEWEST_TEXTS ? [term] : [])).sort();
}

function topicRows(): Row[] {
  const places = placesByTopic();
  return Object.entries(TOPIC_WEIGHTS).flatMap(([kind, total]) => {
    const own = examples.filter((example) => example.kind === kind && classesOf(example).length > 0);
    const counts = new Map<string, number>();
    for (const { topic } of own) addWeight(counts, topic, 1);
    // A broad topic has more written texts, as it has more trades, so they do not share one weight in full.
    const weightOf = ({ topic }: Example): number =>
      // The corpus's Regional listings are mostly shops.
      kind === "regional"
        ? (counts.get(topic) ?? 1) ** -0.5
        : (places.get(topic) ?? 1) ** PLACES_POWER /
          (counts.get(topic) ?? 1) ** (kind === "written" ? 0.5 : 1);
    return scaled(
      own.map((example) => ({ ...example, classes: classesOf(example), weight: weightOf(example) })),
      total,
    );
  });
}

/** A listing may belong below its category, since its place may lack the deeper topic. */
function classesOf({ kind, topic }: Example): number[] {
  if (kind !== "regional") return [topics.indexOf(topic)];
  const known = lineageOf(topic).findLast((above) => topics.some((each) => isWithin(each, above)));
  return topics.flatMap((each, row) => (known && isWithin(each, known) ? [row] : []));
}

/** How many places have each topic. One that has subtopics counts as many as its largest subtopic. */
function placesByTopic(): Map<string, number> {
  const { tree } = index;
  const root = tree.find("Regional") ?? 0;
  const counts = new Map<string, number>();
  for (let category = root; category < tree.ends[root]; category++) {
    addWeight(counts, learnedTopicOf(tree.pathOf(category)), 1);
  }
  return new Map(
    topics.map((topic) => {
      const below = topics
        .filter((each) => each !== topic && isWithin(each, topic))
        .map((each) => counts.get(each) ?? 0);
      return [topic, Math.max(20, below.length > 0 ? Math.max(...below) : (counts.get(topic) ?? 0))];
    }),
  );
}

function localRows(): Row[] {
  return Object.entries(LOCAL_WEIGHTS).flatMap(([kind, total]) => {
    const classes = [kind.includes("not local") ? 0 : 1];
    const own = examples.filter((example) => example.kind === kind);
    return scaled(
      own.map(({ vector }) => ({ vector, classes, weight: 1 })),
      total,
    );
  });
}

function scaled(rows: Row[], total: number): Row[] {
  const sum = rows.reduce((all, { weight }) => all + weight, 0);
  return rows.map((row) => ({ ...row, weight: (row.weight * total) / sum }));
}

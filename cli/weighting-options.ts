import { InvalidArgumentError, Option } from "commander";
import { TAG_CLASSES } from "../lib/core/pageparse/page.ts";
import {
  GLOBAL_WEIGHTS,
  LOCAL_WEIGHTS,
  NORMALISERS,
  type Weighting,
} from "../lib/core/pageparse/weighting.ts";
import { numberFrom } from "./options.ts";

/** An option for each part of a weighting scheme. */
export function weightingOptions(defaults: Weighting): Option[] {
  const choice = (flags: string, help: string, table: object, preset: string): Option =>
    new Option(flags, help).choices(Object.keys(table)).default(preset);
  const shown = Object.entries(defaults.tagWeights).map((pair) => pair.join("="));
  return [
    choice("--local <weight>", "how a term's count in a page counts", LOCAL_WEIGHTS, defaults.local),
    choice("--global <weight>", "how a term's rarity counts", GLOBAL_WEIGHTS, defaults.global),
    choice("--normaliser <kind>", "what a page's weights are divided by", NORMALISERS, defaults.normaliser),
    new Option("--tag-weights <list>", "what a word counts for in each tag class")
      .argParser(parseTagWeights)
      .default(defaults.tagWeights, shown.join(",")),
  ];
}

/** "title=5,meta=2" changes these two classes and keeps the others. */
function parseTagWeights(list: string, before: Weighting["tagWeights"]): Weighting["tagWeights"] {
  const weights = { ...before };
  for (const pair of list.split(",")) {
    const [name, weight = ""] = pair.split("=");
    const tagClass = TAG_CLASSES.find((each) => each === name.trim());
    if (!tagClass) throw new InvalidArgumentError(`The tag classes are ${TAG_CLASSES.join(", ")}.`);
    weights[tagClass] = numberFrom(0, 1000)(weight);
  }
  return weights;
}

import type { Index } from "../../core/index/open-index.ts";
import { contentWordsOf, termOf } from "../../core/text/terms.ts";
import type { Atlas, Place } from "./atlas.ts";
import { groupOf } from "./levels.ts";
import { translateTopic, variantsOf } from "./topic-names.ts";

/** Where a topic of the template goes in one place. */
export interface Filing {
  /** The deepest category that the place has on the way to the topic. */
  category: number;
  /** The whole topic, in the names of this country or language. */
  topic: string;
}

/** Terms that any site may have, whatever the subcategory that is named with them. */
const GENERAL =
  /^(?:servic|sale|suppli|product|guid|directori|resourc|organ|organis|associ|inform|event|new|train|equip|busi|home|privat|public)$/;

const usualNames = new WeakMap<Atlas, Map<string, string>>();

/** `category` is the place's own, or that of the place that holds it. */
export function fileTopic(index: Index, atlas: Atlas, place: Place, category: number, topic: string): Filing {
  const { tree } = atlas;
  const translated = atlas.language === "en" ? undefined : translateTopic(topic, atlas.language);
  const names: string[] = [];
  let deepest = category;
  for (const name of (translated ?? topic).split("/").filter(Boolean)) {
    const variants = translated ? [name] : variantsOf(name, atlas.countryOf(place));
    const isOnTheWay = tree.depths[deepest] === tree.depths[category] + names.length;
    const children = isOnTheWay
      ? tree.childrenOf(deepest).filter((each) => variants.includes(tree.nameOf(each)))
      : [];
    const [child] = children.sort((a, b) => tree.ends[b] - b - (tree.ends[a] - a));
    names.push(child === undefined ? usualName(index, atlas, place, variants) : tree.nameOf(child));
    deepest = child ?? deepest;
  }
  return { category: deepest, topic: names.join("/") };
}

/** The variant that most places of the country have. */
function usualName({ names }: Index, atlas: Atlas, place: Place, variants: string[]): string {
  const country = atlas.placeAt(place.rows[0]).category;
  if (variants.length === 1 || country === undefined) return variants[0];
  const known = usualNames.get(atlas) ?? new Map<string, string>();
  usualNames.set(atlas, known);
  const key = `${country} ${variants}`;
  if (!known.has(key)) {
    const ids = names.ids.subarray(country, atlas.tree.ends[country]);
    const counts = variants.map((name) => countOf(ids, names.distinct.find(name) ?? -1));
    known.set(key, variants[counts.indexOf(Math.max(...counts))]);
  }
  return known.get(key) ?? variants[0];
}

function countOf(ids: Uint32Array, id: number): number {
  let count = 0;
  for (let at = ids.indexOf(id); at >= 0; at = ids.indexOf(id, at + 1)) count++;
  return count;
}

/**
 * Goes on into a subcategory that the template is too coarse for, if the text has the words of its name:
 * "Italian" below Restaurants_and_Bars, or "Baptist" below Christianity.
 */
export function byName({ tree }: Atlas, category: number, terms: ReadonlySet<string>): number {
  const isNamed = (child: number): boolean => {
    const name = tree.nameOf(child);
    const sides = name.split(/_and_|,_/).map((side) => contentWordsOf(side).map(termOf));
    return (
      !groupOf(name) &&
      sides.some(
        (side) => side.length > 0 && !GENERAL.test(side.join(" ")) && side.every((term) => terms.has(term)),
      )
    );
  };
  const named = tree.childrenOf(category).filter(isNamed);
  return named.length === 1 ? named[0] : category;
}

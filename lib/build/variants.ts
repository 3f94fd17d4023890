import type { Directory } from "../core/index/directory.ts";
import { packSection } from "../core/packed/section.ts";
import { alternativesOf, keyOf } from "../core/theseus/title-keys.ts";
import { packVariants } from "../core/theseus/variants.ts";
import type { WordNet } from "./wordnet.ts";

/** The section's budget of 2 MB, less room for its header. */
const MOST_BYTES = 2_000_000 - 1000;
/** A row's two offsets. */
const ROW_BYTES = 8;
/** Top categories are abstract, and pages seldom name them: basketball is three steps below "sport". */
const HYPONYM_STEPS = { top: 3, other: 1 };

/** The "variants" section. If not all titles' variants fit, those nearest the top of the tree are kept. */
export function buildVariants(directory: Directory, wordNet: WordNet): Uint8Array {
  const titlesByVariant = new Map<string, string[]>();
  const keys = new Map<string, string>();
  let bytes = 0;
  for (const [title, depth] of englishTitles(directory)) {
    const variants = variantsOf(wordNet, title, depth === 1 ? HYPONYM_STEPS.top : HYPONYM_STEPS.other);
    const titleKey = variants.length > 0 && keyOf(title);
    if (!titleKey) continue;
    for (const variant of variants) {
      const key = keys.get(variant) ?? keyOf(variant);
      keys.set(variant, key);
      const titles = titlesByVariant.get(key) ?? [];
      if (!key || key === titleKey || titles.includes(titleKey)) continue;
      bytes += titleKey.length + (titles.length === 0 ? key.length + ROW_BYTES : 1);
      if (bytes <= MOST_BYTES) titlesByVariant.set(key, [...titles, titleKey]);
    }
    if (bytes > MOST_BYTES) break;
  }
  return packSection(packVariants(titlesByVariant));
}

/** The distinct titles outside World, each with the least depth that it has, shallowest first. */
function englishTitles({ tree, names }: Directory): [title: string, depth: number][] {
  const world = tree.find("World");
  const depths = new Map<number, number>();
  for (let category = 1; category < tree.size; category++) {
    const name = names.ids[category];
    if (category === world) category = tree.ends[world] - 1;
    else depths.set(name, Math.min(tree.depths[category], depths.get(name) ?? Number.POSITIVE_INFINITY));
  }
  const titles = new Map<string, number>();
  for (const [name, depth] of [...depths].sort((a, b) => a[1] - b[1])) {
    for (const title of alternativesOf(names.distinct.at(name)))
      if (!titles.has(title)) titles.set(title, depth);
  }
  return [...titles];
}

function variantsOf(wordNet: WordNet, title: string, hyponymSteps: number): string[] {
  const forms = new Set([title, title.replace(/ies$/, "y").replace(/(?<!s)s$/, "")]);
  let numbers = [...forms].flatMap((form) => wordNet.synsetsOf(form));
  const variants: string[] = [];
  for (let step = 0; step <= hyponymSteps; step++) {
    const synsets = numbers.map((synset) => wordNet.synsetAt(synset));
    variants.push(...synsets.flatMap(({ words }) => words));
    numbers = synsets.flatMap(({ hyponyms }) => hyponyms);
  }
  return variants;
}

import type { Index } from "../index/open-index.ts";
import { Matcher, type MatchVector, type Mentions, winnersOf } from "./match-vectors.ts";
import { keysIn } from "./title-keys.ts";
import { VARIANTS_SECTION, Variants } from "./variants.ts";

export type NounPhrases = (text: string) => string[];

export interface StrictOptions {
  /** The tagger, from noun-phrases.ts. Without it, any run of words can match a title. */
  nounPhrasesOf?: NounPhrases;
  /** Whether WordNet's variants of a title match too, if the index has them. They do by default. */
  usesVariants?: boolean;
}

const prepared = new WeakMap<Index, { matcher: Matcher; variants?: Variants }>();

/** Theseus as the paper has it: gives a function from a context path to its winning matches, if any. */
export async function strictTheseus(
  index: Index,
  { nounPhrasesOf = (text) => [text], usesVariants = true }: StrictOptions,
): Promise<(contextPath: readonly string[]) => MatchVector[]> {
  const section = await index.optional(VARIANTS_SECTION);
  const { matcher, variants } = prepared.get(index) ?? {
    matcher: new Matcher(index.tree),
    variants: section && new Variants(section),
  };
  prepared.set(index, { matcher, variants });

  // A page's links share their headings and title, which are tagged once.
  const known = new Map<string, Mentions>();
  function mentionsIn(text: string): Mentions {
    let mentions = known.get(text);
    if (!mentions) {
      const keys = nounPhrasesOf(text).flatMap(keysIn);
      const titles = usesVariants && variants ? keys.flatMap((key) => variants.titlesOf(key)) : [];
      mentions = new Set([...keys, ...titles]);
      known.set(text, mentions);
    }
    return mentions;
  }
  return (contextPath) => winnersOf(matcher.matchesOf(contextPath.map(mentionsIn)));
}

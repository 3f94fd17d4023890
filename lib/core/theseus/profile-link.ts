import { languageHints } from "../classify/language-hints.ts";
import { type Profile, profileTexts, urlWords } from "../classify/profile.ts";
import type { Index } from "../index/open-index.ts";
import { detectLanguage } from "../text/language.ts";
import { languageOfDomain } from "../text/lookalikes.ts";
import type { PageLink } from "./link.ts";

/** What a word of the anchor counts, as `profileTexts` has it. */
const ANCHOR_WEIGHT = 3;
/** Words decay faster than the paper's matches: 1, 0.33, 0.17… from the anchor outwards. Chosen on dev/links. */
const DECAY_POWER = 1.6;
/** In words. Those of a longer phrase count less each, or a paragraph would drown its link's anchor. */
const SHORT_PHRASE = 4;
const URL_WEIGHT = 2;
/** How many of a list's phrases are read to tell its language. */
const LANGUAGE_SAMPLE = 20;
const WRITTEN_ADDRESS = /\b(?:https?:\/\/\S+|(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|info|co\.uk)\b\S*)/gi;

/** What the classifier sees of a link's context. An address written out in it is cut into words. */
export function profileLink(index: Index, link: PageLink, language: string, readsUrl = false): Profile {
  const wordsIn = (address: string): string => urlWords(index, address).join(" ");
  const texts = link.contextPath.map((phrase, place) => {
    const text = phrase.replace(WRITTEN_ADDRESS, wordsIn);
    const dilution = Math.sqrt(Math.max(1, text.split(" ").length / SHORT_PHRASE));
    return { text, weight: ANCHOR_WEIGHT / (place + 1) ** DECAY_POWER / dilution };
  });
  if (readsUrl) texts.push({ text: wordsIn(link.url), weight: URL_WEIGHT });
  return profileTexts(index, texts, language);
}

/** A link's language is that of its own context. Its list's settles only what a few words leave open. */
export function languageOfLink(index: Index, link: PageLink, surrounding?: string): string {
  const hints = { ...languageHints(index, link.url), surrounding };
  const text = proseOf(link.contextPath);
  if (/\p{L}/u.test(text)) return detectLanguage(text, hints);
  // Words cut out of an address look like any language, so its letters or its country must agree.
  const words = urlWords(index, link.url).join(" ");
  const language = detectLanguage(words, hints);
  return /[^ -~]/.test(words) || language === languageOfDomain(hints.domain ?? "") ? language : "en";
}

/** The language of each list as a whole. */
export function languagesOfLists(links: readonly PageLink[]): Map<PageLink["list"], string> {
  const samples = new Map<PageLink["list"], string[]>();
  for (const { list, contextPath } of links) {
    const sample = samples.get(list) ?? [];
    if (sample.length < LANGUAGE_SAMPLE) sample.push(...contextPath.filter((each) => !sample.includes(each)));
    if (list !== undefined) samples.set(list, sample);
  }
  return new Map([...samples].map(([list, sample]) => [list, detectLanguage(proseOf(sample))]));
}

function proseOf(phrases: string[]): string {
  return phrases.join(". ").replace(WRITTEN_ADDRESS, " ");
}

import { type Profile, profileTexts, urlWords } from "../classify/profile.ts";
import type { Index } from "../index/open-index.ts";
import { detectLanguage } from "../text/language.ts";
import type { Link } from "./link.ts";
import { decayAt } from "./match-vectors.ts";

/** What a word of the anchor counts, as `profileTexts` has it. Further phrases decay as matches do. */
const ANCHOR_WEIGHT = 3;
const URL_WEIGHT = 2;
/** How many of a list's phrases are read to tell its language. */
const LANGUAGE_SAMPLE = 20;
const WRITTEN_ADDRESS = /\b(?:https?:\/\/\S+|(?:[a-z0-9-]+\.)+(?:com|org|net|edu|gov|info|co\.uk)\b\S*)/gi;

/** What the classifier sees of a link's context. An address written out in it is cut into words. */
export function profileLink(index: Index, link: Link, language?: string, readsUrl = false): Profile {
  const wordsIn = (address: string): string => urlWords(index, address).join(" ");
  const texts = link.contextPath.map((phrase, place) => ({
    text: phrase.replace(WRITTEN_ADDRESS, wordsIn),
    weight: ANCHOR_WEIGHT * decayAt(place),
  }));
  if (readsUrl) texts.push({ text: wordsIn(link.url), weight: URL_WEIGHT });
  return profileTexts(index, texts, language);
}

/** The language of each list. One anchor is too short to tell by. */
export function languagesOfLists(links: readonly Link[]): Map<Link["list"], string> {
  const samples = new Map<Link["list"], string[]>();
  for (const { list, contextPath } of links) {
    const sample = samples.get(list) ?? [];
    if (sample.length < LANGUAGE_SAMPLE) sample.push(...contextPath.filter((each) => !sample.includes(each)));
    if (list !== undefined) samples.set(list, sample);
  }
  return new Map([...samples].map(([list, sample]) => [list, detectLanguage(sample.join(". "))]));
}

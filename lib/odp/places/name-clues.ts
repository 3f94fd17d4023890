import type { Atlas, Place } from "./atlas.ts";
import { type Clue, statesAbbreviated } from "./clues.ts";
import { STATE, TOWN } from "./gazetteer.ts";
import { declinesNames, undeclined, undeclinedByWord, withoutJoinedCue } from "./inflections.ts";
import { type Mention, mentionsIn, nameKey } from "./mentions.ts";
import { keyOfInitials, keyOfNickname } from "./nicknames.ts";
import { audienceOf } from "./prior.ts";
import { isOtherThing, type Setting, settingOf } from "./setting.ts";

/**
 * For each setting: the odds that a name which can only be a place tells where the site is, and the power with which
 * doubt about that lowers them. "Reading" is seldom a town, "in Reading" often, and "Reading, Berkshire" always.
 */
const BY_SETTING: Record<Setting, { odds: number; doubt: number }> = {
  address: { odds: 100, doubt: 0.25 },
  cued: { odds: 12, doubt: 0.5 },
  bare: { odds: 1, doubt: 1 },
};
/** Added to that power where capitals cannot tell a name from a word, and where they speak for a word. */
const MORE_DOUBT = { caseless: 0.3, lowerCase: 1 };
/** A place's share of all running words, for each inhabitant. Denver, Leeds and Plano all come close to it. */
const FREQUENCY_PER_PERSON = 2e-11;
/** The frequency that is assumed for a name that is no common word. */
const RARE_FREQUENCY = { word: 4e-7, phrase: 2e-7 };
/** How often a place goes by a rarer spelling. In another language than English, that may be its usual name. */
const ALIAS_SHARE = { english: 0.03, foreign: 0.5 };
/** Without a comma, "Central Texas" is no address, though Texas has a village named Central. */
const LEAST_PLACENESS_WITHOUT_COMMA = 0.01;
/** A town with this share of its region's people is what their common name means: "Cork", "New York", "Madrid". */
const LEAST_SHARE_OF_REGION = 0.08;
/** Countries and states that are more often a person, a bird or a shirt, so that their size misleads. */
const ALSO_WORDS =
  /^(?:chad|jordan|turkey|jersey|guinea|georgia|victoria|washington|virginia|reunion|china|india)$/;
const PLACENESS_OF_THOSE = 0.1;

const SMALL_WORDS = /^(?:in|or|me|ok|hi|oh|on|de|la|al|co|ma|pa|ne|sa|id|act)$/i;
/** What may follow a town: a comma or a bracket, and a state's letters, as in "Cambridge, MA" and "Albany, N.Y.". */
const AFTER_A_TOWN = /^(,? ?\(?|, | - )(?<=[ ,(])(\p{L}{2,3}(?![\p{L}'’])|\p{Lu}\.\p{Lu}(?!\p{L}))?/u;

export interface Reading {
  language: string;
  /** What a name counts with no cue, beside 1 for even odds. It is more for a text that reads as local. */
  bareOdds: number;
  /** The whole text is an address. */
  isAddress?: boolean;
}

interface Name extends Mention<Clue["places"]> {
  setting: Setting;
  /** The share of this name's uses that mean a place. */
  placeness: number;
}

/** The places that a text names, each name with its odds. */
export function nameClues(atlas: Atlas, text: string, reading: Reading): Clue[] {
  const isCaseless = !/\p{Ll}/u.test(text) || !/\p{Lu}/u.test(text);
  const names = mentionsIn(text, (key, start, end) =>
    meaningOf(atlas, text, reading, isCaseless, { key, start, end }),
  )
    .filter(
      (mention) => mention.meaning.length > 0 && !isOtherThing(atlas.gazetteer.otherMeanings, text, mention),
    )
    .map((mention) => ({
      ...mention,
      setting: reading.isAddress ? "address" : settingOfName(atlas, text, mention, reading.language),
      placeness: placenessOf(atlas, mention, reading.language),
    }));
  for (const [at, name] of names.slice(1).entries()) {
    const isNextInList = /^,? (?:and|&|und|et|y|e) $/.test(text.slice(names[at].end, name.start));
    if (isNextInList && names[at].setting === "cued" && name.setting === "bare") name.setting = "cued";
  }
  for (let at = names.length - 1; at >= 0; at--) qualify(atlas, text, names[at], names[at + 1]);
  return names.map(({ meaning, name, setting, placeness }) => {
    const { odds, doubt } = BY_SETTING[setting];
    const more = isCaseless ? MORE_DOUBT.caseless : /^\p{Ll}/u.test(name) ? MORE_DOUBT.lowerCase : 0;
    const power = doubt + (setting === "address" ? 0 : more);
    return {
      kind: "name",
      isBare: setting === "bare",
      name,
      places: meaning,
      odds: (setting === "bare" ? reading.bareOdds : odds) * placeness ** power,
    };
  });
}

/** The places that some words name. An empty list says that they name something else. */
function meaningOf(
  atlas: Atlas,
  text: string,
  { language, bareOdds }: Reading,
  isCaseless: boolean,
  words: Pick<Mention<unknown>, "key" | "start" | "end">,
): Clue["places"] | undefined {
  const { key, start, end } = words;
  const written = text.slice(start, end);
  const ofInitials = keyOfInitials(written);
  // "Villains in DC" has the cue too, but does not read as local.
  const areInitials = ofInitials && bareOdds > 1 && settingOf(text, words, language) === "cued";
  const nicknamed = areInitials ? ofInitials : keyOfNickname(key);
  if (key.length < 3 && !nicknamed && written !== "UK") return undefined;
  const { otherMeanings } = atlas.gazetteer;
  if (key.includes(" ") && [key, key.replace(/s$/, "")].some((form) => otherMeanings.isPhrase(form)))
    return [];
  const isCued = (): boolean => settingOf(text, words, language) !== "bare";
  const otherForms = (): string[] => {
    if (!declinesNames(language) || !isCued()) return withoutJoinedCue(key, language);
    // Many a village is named with plain words, as in "w nowej wsi".
    const isCapitalised = isCaseless || /^\p{Lu}/u.test(written);
    return [...undeclined(key), ...(isCapitalised ? undeclinedByWord(key, language) : [])];
  };
  const keys = nicknamed ? [nicknamed] : atlas.knows(key) ? [key] : new Set(otherForms());
  const known = [...keys].filter((each) => atlas.knows(each));
  if (known.length === 0) return undefined;
  if (!isCaseless && /^\p{Ll}|[ -]\p{Ll}+$/u.test(written) && !isCued()) return undefined;
  const aliasShare = ALIAS_SHARE[language === "en" ? "english" : "foreign"];
  // Many words end as if "in" were joined to them, and some town in the world is named like the rest.
  const isMeant = ({ rows }: Place): boolean =>
    !hasJoinedCue(atlas, key, language) || atlas.gazetteer.countryOf(rows[0]).languages[0] === language;
  // Two forms of a name may lead to one place.
  return known
    .flatMap((each) => atlas.named(each))
    .filter(({ place }, at, all) => isMeant(place) && all.findIndex((each) => each.place === place) === at)
    .map(({ place, isAlias }) => ({ place, share: isAlias ? aliasShare : 1 }));
}

function hasJoinedCue(atlas: Atlas, key: string, language: string): boolean {
  return withoutJoinedCue(key, language).length > 0 && !atlas.knows(key);
}

function settingOfName(atlas: Atlas, text: string, mention: Mention<unknown>, language: string): Setting {
  const setting = settingOf(text, mention, language);
  return setting === "bare" && hasJoinedCue(atlas, mention.key, language) ? "cued" : setting;
}

function placenessOf(atlas: Atlas, mention: Mention<Clue["places"]>, language: string): number {
  const { name, meaning } = mention;
  const key = keyOfInitials(name) ?? mention.key;
  if (ALSO_WORDS.test(key)) return PLACENESS_OF_THOSE;
  const audience = Math.max(...meaning.map(({ place, share }) => share * audienceOf(atlas, place, language)));
  const rare = RARE_FREQUENCY[key.includes(" ") ? "phrase" : "word"];
  const frequency = atlas.gazetteer.otherMeanings.frequencyOf(key, language) ?? rare;
  return Math.min(1, (audience * FREQUENCY_PER_PERSON) / frequency);
}

/** Narrows a name down by the region that follows it, as in "Cambridge, MA", or else to what it means alone. */
function qualify(atlas: Atlas, text: string, name: Name, next?: Name): void {
  const [, comma, letters = ""] = AFTER_A_TOWN.exec(text.slice(name.end, name.end + 7)) ?? [];
  const word = letters.replace(".", "");
  const hasComma = comma !== undefined && comma !== " ";
  const isAbbreviation =
    !SMALL_WORDS.test(word) || (word === word.toUpperCase() && (hasComma || /\p{Ll}/u.test(name.name)));
  const states = isAbbreviation ? statesAbbreviated(atlas, word.toUpperCase()) : [];
  const follows =
    next !== undefined && /^(?:,? | ?\(| - |,? in (?:the )?)$/.test(text.slice(name.end, next.start));
  const mayBeTown = hasComma || name.placeness >= LEAST_PLACENESS_WITHOUT_COMMA;
  const regions = [...states, ...(follows && mayBeTown ? regionsOf(atlas, next) : [])];
  const inside = name.meaning.filter(({ place }) =>
    regions.some((region) => region !== place && atlas.holds(region, place)),
  );
  if (inside.length > 0) {
    name.meaning = inside;
    if (states.length > 0) name.name += comma.replace("(", "") + word;
    name.setting = "address";
  } else if (
    follows &&
    hasComma &&
    name.placeness >= LEAST_PLACENESS_WITHOUT_COMMA &&
    isTownIn(name, next, text)
  ) {
    // No such town is known there, and its namesakes elsewhere are not meant.
    if (next.setting === "bare") next.setting = "cued";
    name.meaning = [];
  }
  name.meaning = name.meaning.filter(
    ({ place }) => !name.meaning.some((other) => isItsCity(atlas, other, place)),
  );
}

/** A name that stood for a city alone may still stand for the region around it: "Albany, New York". */
function regionsOf(atlas: Atlas, { key, meaning }: Name): Place[] {
  const named = atlas.named(nameKey(key)).map(({ place }) => place);
  return named.filter((place) => meaning.some((each) => atlas.holds(place, each.place)));
}

/** Whether two names are a town and its state or country, and not items of a list. */
function isTownIn(name: Name, next: Name, text: string): boolean {
  const isWide = ({ meaning }: Name): boolean =>
    meaning.some(({ place, share }) => share === 1 && place.level <= STATE);
  const isCity = next.meaning.some(({ place }) => place.level === TOWN && place.population > 1e6);
  return (
    !isWide(name) &&
    isWide(next) &&
    !isCity &&
    !/^(?:,|,? (?:and|or|&)) \p{Lu}/u.test(text.slice(next.end, next.end + 8))
  );
}

function isItsCity(atlas: Atlas, { place: city, share }: Clue["places"][number], region: Place): boolean {
  return (
    share > ALIAS_SHARE.english &&
    city.level > region.level &&
    city.population >= LEAST_SHARE_OF_REGION * region.population &&
    atlas.holds(region, city)
  );
}

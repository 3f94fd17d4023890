import { type Mention, nameKey } from "./mentions.ts";
import type { OtherMeanings } from "./other-meanings.ts";

/** How a text sets a name up: as part of an address, with a cue such as "in", or not at all. */
export type Setting = "address" | "cued" | "bare";

type Span = Pick<Mention<unknown>, "start" | "end">;

/** In characters: how far before and after a name its setting is looked for. */
const REACH = 40;

const PART_OF_TOWN =
  "(?:(?:the|greater|downtown|central|sunny|beautiful|historic|rural|(?:north|south)?(?:east|west)?(?:ern)?) ){0,3}";
const CUE_WORDS =
  "[Ii]n|[Nn]ear|around|outside|throughout|across|[Ss]erv(?:es|ing|icing)|covering|(?:heart|cent(?:er|re)|[Cc]ity|[Tt]own|[Vv]illage) of";
const ENGLISH_CUE = new RegExp(`\\b(?:${CUE_WORDS}) ${PART_OF_TOWN}$`, "i");
const ENGLISH_CUE_AFTER =
  /^(?:[ -]based\b| (?:metro |bay )?area\b| and (?:the )?(?:surrounding|nearby)| city cent| CBD\b)/i;
/** A firm is "on" an island or a coast, while a book "on Paris" is only about it. */
const ON = /\bon (?:the )?$/i;
const ISLAND_OR_COAST =
  /\b(?:Islands?|Isles?|Cape|Coast|Peninsula|Shore|Maui|Oahu|Kauai|Nantucket|Skye|Anglesey|Crete|Corfu|Mallorca|Tenerife|Bali)\b/;
/** "In", "near" and "in the heart of" in other languages. */
const FOREIGN_CUE =
  /(?:^|[ (])(?:in|im|bei|aus|raum|à|au|sur|près de|(?:centre|c(?:œ|oe)ur) d[e']|en|(?:centro|corazón) de|a|ad|(?:centro|cuore) di|em|no|na|te|i|w|we|v|ve|u|в|во|у|di|στην?|στο|في|در|tại|ở) ?$|(?:位于|位於|(?<![现現正存所实實])在|ใน|จังหวัด|อำเภอ) ?$/i;
const FOREIGN_CUE_AFTER =
  /^(?: und Umgebung| et (?:ses )?(?:environs|alentours)| y alrededores| e (?:provincia|dintorni)|['’][dt][ae]\b|[市区県都府省시구]|にある|에 (?:있는|위치)| में)/;
/** A postcode, or a street and a comma. A year is no postcode. */
const ADDRESS_BEFORE =
  /(?:(?<![\d$€£.,])(?:\d{5}|(?!19|20)\d{4}|\d\d-\d{3}|\d{3} \d\d|\d{4}-\d{3}|\d{4} ?[A-Z]{2})|\d.* (?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Way|Square|Blvd)\.?,) $/;
const ADDRESS_AFTER = /^,? (?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|\d{5,6})\b/;
const SENTENCE_BEFORE = /[.!?] $/;
const SENTENCE_AFTER = /^\.?$/;

/** A capital after a word of a cue, a number or a name; a cue after a name; or a name by itself. */
const ANY_CUE = new RegExp(
  `(?:\\b(?:${CUE_WORDS})|à|\\d) ${PART_OF_TOWN}\\p{Lu}|\\p{Lu}\\p{L}+(?:, \\p{Lu}| \\p{Lu}{2}|[ -]based| area)|[.!?] \\p{Lu}[\\p{L} -]+\\.?(?:$| \\|)`,
  "u",
);

const STYLE_OR_STREET =
  /^(?:[ -](?:style|inspired|themed|born)\b| (?:Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd|Lane|Drive|Highway|Hwy|Str|Straße)\b(?!\.? \p{Lu}\p{Ll}+,))/iu;
const TITLE_OR_STREET =
  /\b(?:Dr|Mr|Mrs|Ms|Prof|Rev|Sir|St|Saint|[Rr]ue(?: de)?|[Vv]ia|[Cc]alle|Avenida|[Bb]attle of|[Tt]reaty of|Duke of|Earl of)\.? $/;
/** "In May" and "in English" are no places, whatever their cue. */
const NEVER_CUED =
  /^(?:march|may|june|august|spring|english|french|christ|god|progress|stock|store|time|action|print)$/;

/** Whether any name in a text could be more than bare. It takes no gazetteer to tell. */
export function mayHaveCue(text: string, language: string): boolean {
  return language !== "en" || !/\p{Ll}/u.test(text) || !/\p{Lu}/u.test(text) || ANY_CUE.test(text);
}

export function settingOf(text: string, { start, end }: Span, language: string): Setting {
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  const name = text.slice(start, end);
  if (NEVER_CUED.test(name.toLowerCase())) return "bare";
  if (!/^\p{Ll}/u.test(name) && (ADDRESS_BEFORE.test(before) || ADDRESS_AFTER.test(after))) return "address";
  const isOnIt = ON.test(before) && ISLAND_OR_COAST.test(name);
  const isCued =
    language === "en"
      ? ENGLISH_CUE.test(before) || isOnIt || ENGLISH_CUE_AFTER.test(after) || / à $/.test(before)
      : FOREIGN_CUE.test(before) || FOREIGN_CUE_AFTER.test(after);
  // So is a name that stands by itself after the last sentence.
  return isCued || (SENTENCE_BEFORE.test(before) && SENTENCE_AFTER.test(after)) ? "cued" : "bare";
}

/** Whether a name is part of a person's or a street's, or tells a style. */
export function isOtherThing(
  meanings: OtherMeanings,
  text: string,
  { key, start, end }: Mention<unknown>,
): boolean {
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  if (
    STYLE_OR_STREET.test(after) ||
    (TITLE_OR_STREET.test(before) && !ADDRESS_BEFORE.test(before) && !/\d.* St\.? $/.test(before))
  )
    return true;
  const previous = /(\p{Lu}\p{Ll}+) (?:\p{Lu}\. )?$/u.exec(before)?.[1];
  const next = /^ (?:\p{Lu}\. )?(\p{Lu}\p{Ll}+)/u.exec(after)?.[1];
  if (previous && meanings.isGivenName(nameKey(previous)) && meanings.isSurname(key)) return true;
  return (
    next !== undefined &&
    meanings.isGivenName(key) &&
    meanings.isSurname(nameKey(next)) &&
    !ENGLISH_CUE.test(before)
  );
}

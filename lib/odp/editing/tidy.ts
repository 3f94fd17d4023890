import type { Entry } from "../../core/pageparse/page.ts";
import { tidy as onOneLine } from "../../core/text/words.ts";

/** What a title leaves in lower case, unless it comes first. */
const SMALL_WORDS = new Set(
  "a an and as at by for in of on or the to vs with de del des di du e et la le und van von y".split(" "),
);
/** Few words but acronyms lack a vowel. */
const WITHOUT_VOWEL = /^(?!(?:DR|LTD|MRS?|ST|JR|SR|VS)$)[B-DF-HJ-NP-TV-XZ]{2,5}$/;
/** Well-known acronyms with a vowel, which are no ordinary words too. Model-written. */
const ACRONYMS = new Set(
  `USA UK EU UAE NYC DIY FAQ HVAC II III IV NASA NATO UNESCO UNICEF FIFA UEFA NASCAR NBA NCAA YMCA YWCA RSPCA ASPCA
  AARP IEEE FBI HIV IBM IKEA ABC ESPN HBO UCLA USB`.split(/\s+/),
);
/** Spellings that many English words have and few acronyms: "FLEECE" and "PLUMBING", but not "ICANN" or "NVIDIA". */
const SPELLED_AS_WORD = /^(?=\p{Lu}{5}).*(?:EE|OO|OU|[CGSTW]H|CK|LL|ZZ|(?:ING|ION|ER|[^AEIOU][EY])S?$)/u;
/** A name before one of these is spelt as it was registered: "BAYER AG". */
const COMPANY_FORM = / (?:AB|AG|ASA|SA|SE)$/;
/** Neighbouring words that are wholly in capitals. */
const RUN_OF_CAPITALS = /(?<![^ (])\p{Lu}[\p{Lu}'’]+(?:[ -]\p{Lu}[\p{Lu}'’]+)*(?![^ ,:;)!])/gu;
const ABBREVIATED =
  /(?:\b(?:inc|ltd|co|corp|bros|assoc|assn|jr|sr|esq|etc|st|dr|vs|approx|est|incl)|(?:^|[ .])\p{L})\.$/iu;
/** Where a text has capitals of its own, a small letter after a shorter word's dot more likely follows an abbreviation. */
const SURE_END_OF_SENTENCE = /\p{L}{7}\. $/u;
/** How many characters before a word tell whether it begins a sentence. */
const LOOK_BACK = 10;
/** Fewer letters in capitals may all be acronyms: "NASA JPL". */
const FEWEST_SHOUTED_LETTERS = 10;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*(?:[.@/][\p{L}\p{N}]+)*/gu;
/** Chinese and Japanese end a sentence with their own stop, and Thai with none. */
const ENDS_IN_CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]$/u;
const LACKS_STOP = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hangul}\p{N}%+#]$|[^.?!…][)"”’]$/u;

export type Texts = Required<Pick<Entry, "title" | "description">>;

/** An entry's texts with spaces, capitals and the final stop as the style guide has them. No word changes. */
export function tidy({ title = "", description = "" }: Entry): Texts {
  return { title: tidyTitle(spaced(title)), description: tidyDescription(spaced(description)) };
}

function spaced(text: string): string {
  return (
    onOneLine(text)
      // Not the dot of ".NET", nor the marks that French sets apart.
      .replace(/ (?=,|\.(?: |$))/g, "")
      .replace(/,{2,}/g, ",")
      .replace(/\S+/g, (run) =>
        run.includes("/") ? run : run.replace(/(?<=\p{L}[,;])(?=\p{L}|\d+\p{L})/gu, " "),
      )
      .replace(/(?<=(?:^| )\p{L}?\p{Ll}{3,}\.)(?=\p{Lu}\p{Ll}+ )/gu, " ")
      .replace(/(?<=\() | (?=\))/g, "")
  );
}

function tidyTitle(text: string): string {
  const bare = text.replace(/[ ,;:]+$/, "");
  const title = /[^.]\.$/.test(bare) && !ABBREVIATED.test(bare) ? bare.slice(0, -1) : bare;
  if (!isCareless(title)) return title;
  const calm = calmed(title).replace(RUN_OF_CAPITALS, (run) =>
    hasShoutedWord(run) ? inSmallLetters(run) : run,
  );
  return calm.replace(WORD, (word, place: number) => {
    if (/\p{Lu}/u.test(word)) return word;
    if (isAcronym(word.toUpperCase())) return word.toUpperCase();
    return place > 0 && SMALL_WORDS.has(word) ? word : capitalised(word);
  });
}

/** Mixed capitals are the name's own, as in "eBay" and "van Gogh Museum", unless something shows carelessness. */
function isCareless(title: string): boolean {
  if (isShouted(title) || !/\p{Lu}/u.test(title) || /^(?:the|an?) /.test(title)) return true;
  const words: string[] = title.match(WORD) ?? [];
  const lastCapitalised = words.findLastIndex((word) => /^\p{Lu}\p{Ll}/u.test(word));
  if (hasShoutedWord(title)) {
    // One word in capitals may be a brand, as in "Friends of CHADD", and a first word is capitalised from habit.
    const doubtful = words.slice(lastCapitalised + 1).filter((word) => !SMALL_WORDS.has(word));
    return lastCapitalised <= 0 && doubtful.length > 1 && !COMPANY_FORM.test(title);
  }
  // A shorter word in small letters may be meant so: "ICON plc".
  return lastCapitalised < 0 && /(?:^| )\p{Ll}{4,}(?: |$)/u.test(title);
}

function hasShoutedWord(text: string): boolean {
  return text.match(WORD)?.some((word) => SPELLED_AS_WORD.test(word) && !isAcronym(word)) ?? false;
}

function isAcronym(word: string): boolean {
  return WITHOUT_VOWEL.test(word) || ACRONYMS.has(word);
}

function tidyDescription(text: string): string {
  const calm = calmed(text).replace(/[ ,;:]+$/, "");
  const hasOwnCapitals = !isShouted(text) && /\p{Lu}/u.test(text);
  function startsSentence(place: number): boolean {
    const before = calm.slice(Math.max(0, place - LOOK_BACK), place);
    if (hasOwnCapitals) return SURE_END_OF_SENTENCE.test(before);
    return /[^.][.?!] $/.test(before) && !ABBREVIATED.test(before.trimEnd());
  }
  const sentences = calm
    .replace(WORD, (word, place: number) =>
      (place === 0 && !calm.startsWith(`${word}://`)) || startsSentence(place) ? capitalised(word) : word,
    )
    .replace(/(?<!\.)\.\.$| ?!+$/, ".");
  if (ENDS_IN_CJK.test(sentences)) return `${sentences}。`;
  return LACKS_STOP.test(sentences) ? `${sentences}.` : sentences;
}

function isShouted(text: string): boolean {
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
  return capitals >= FEWEST_SHOUTED_LETTERS && !/[\p{Ll}\p{Lo}]/u.test(text);
}

function calmed(text: string): string {
  return isShouted(text) ? inSmallLetters(text) : text;
}

function inSmallLetters(text: string): string {
  return text.replace(WORD, (word) => (isAcronym(word) || /\d/.test(word) ? word : word.toLowerCase()));
}

/** Addresses, and words with capitals of their own such as "iPhone", stay as they are. */
function capitalised(word: string): string {
  return /[\p{Lu}.@]/u.test(word) ? word : word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Longer runs of letters are hashes, identifiers or noise. */
const LONGEST_WORD = 40;
/** `Intl.Segmenter` takes quadratic time on Node 20, so it gets this many characters at once. */
const SEGMENTED_AT_ONCE = 200;

const NOT_ASCII = /[^\0-\x7f]/;
/** What may be part of a word in another script than ASCII. Most English pages have only dashes, quotes and arrows. */
const BEYOND_PUNCTUATION =
  /[^\0-\xa9\xab-\xb1\xb6-\xb8\xbb\u2000-\u206f\u20a0-\u20cf\u2190-\u245f\u2500-\u2775]/;
const ASCII_WORD = /[a-z0-9]+(?:'[a-z]+|\+\+|#(?!\w))?/g;
const ANY_WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'\p{L}+|\+\+|#(?!\w))?/gu;
/** Soft hyphens and zero-width joiners sit inside words without ending them. */
const INVISIBLE = /\u00ad|\u200c|\u200d|\u2060/g;
const SPACELESS =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** French and Italian articles before an apostrophe: "l'histoire", "dell'arte". */
const ELIDED_ARTICLE = /^(?:[cdjlmnst]|qu|un|[adns]?[aeu]ll)'(?=...)/;
const CLITIC = /'(?:s|d|m|ll|re|ve)$/;

let segmenter: Intl.Segmenter | undefined;

/** The words of a text in any script, in lower case and in order. Numbers and single letters go. */
export function wordsOf(text: string): string[] {
  const isAscii = !NOT_ASCII.test(text);
  const plain = isAscii ? text.toLowerCase() : plainText(text);
  // Most texts need no more, which saves a fresh script compiling the large Unicode patterns.
  const isSimple = isAscii || !BEYOND_PUNCTUATION.test(plain);
  const runs = plain.match(isSimple ? ASCII_WORD : ANY_WORD) ?? [];
  const words: string[] = [];
  for (let place = 0; place < runs.length; place++) {
    if (!isSimple && SPACELESS.test(runs[place])) addSegments(words, runs[place]);
    else addWord(words, runs[place]);
  }
  return words;
}

function plainText(text: string): string {
  const lower = text.replace(/[™®©]/g, " ").normalize("NFKC").toLowerCase();
  return lower.replace(INVISIBLE, "").replaceAll("’", "'");
}

function addWord(words: string[], run: string): void {
  const word = run.includes("'") ? withoutApostrophe(run) : run;
  if (word.length > 1 && word.length <= LONGEST_WORD && (word[0] > "9" || /\D/.test(word))) words.push(word);
}

function withoutApostrophe(run: string): string {
  return run.endsWith("n't") ? "" : run.replace(CLITIC, "").replace(ELIDED_ARTICLE, "").replace("'", "");
}

function addSegments(words: string[], run: string): void {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  for (let start = 0; start < run.length; start += SEGMENTED_AT_ONCE) {
    for (const { segment, isWordLike } of segmenter.segment(run.slice(start, start + SEGMENTED_AT_ONCE))) {
      // One Chinese character can be a whole word.
      if (/^\p{sc=Han}$/u.test(segment)) words.push(segment);
      else if (isWordLike) addWord(words, segment);
    }
  }
}

/** Text as a reader sees it on one line: single spaces, no soft hyphens. */
export function tidy(text: string): string {
  return text.replaceAll("\u00ad", "").replace(/\s+/g, " ").trim();
}

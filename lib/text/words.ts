/** Longer runs of letters are hashes, identifiers or noise. */
const LONGEST_WORD = 40;
/** `Intl.Segmenter` takes quadratic time on Node 20, so it gets this many characters at once. */
const SEGMENTED_AT_ONCE = 200;

const NOT_ASCII = /[^\0-\x7f]/;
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
  const words: string[] = [];
  if (!NOT_ASCII.test(text)) {
    for (const run of text.toLowerCase().match(ASCII_WORD) ?? []) addWord(words, run);
    return words;
  }
  const plain = text.replace(/[™®©]/g, " ").normalize("NFKC").toLowerCase();
  for (const run of plain.replace(INVISIBLE, "").replaceAll("’", "'").match(ANY_WORD) ?? []) {
    if (SPACELESS.test(run)) addSegments(words, run);
    else addWord(words, run);
  }
  return words;
}

function addWord(words: string[], run: string): void {
  if (run.endsWith("n't")) return;
  const word = run.includes("'") ? run.replace(CLITIC, "").replace(ELIDED_ARTICLE, "").replace("'", "") : run;
  if (word.length > 1 && word.length <= LONGEST_WORD && /\D/.test(word)) words.push(word);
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

/** Scripts that set no spaces between words, and Korean, which joins its particles to them. */
const UNSPACED = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;

/** A text as a word list reads it: its words and numbers in lower case, with one space before and after each. */
export function spacedWords(text: string): string {
  const plain = text
    .normalize("NFKC")
    .replaceAll("İ", "i")
    .toLowerCase()
    .replace(/n['’]t\b/g, " not");
  return ` ${plain.replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim()} `;
}

/**
 * A pattern that finds any of a list's words in `spacedWords`. White space parts the entries, `_` stands for a space
 * and `*` for any ending. The longest entry that fits is the one found.
 */
export function patternOfList(list: string): RegExp {
  const entries = list
    .trim()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length);
  const [unspaced, spaced] = [true, false].map((wanted) =>
    entries
      .filter((entry) => UNSPACED.test(entry) === wanted)
      .map((entry) => entry.normalize("NFKC").replaceAll("_", " ").replaceAll("*", "[^ ]*")),
  );
  return new RegExp([`(?<= )(?:${spaced.join("|")})(?= )`, ...unspaced].join("|"), "g");
}

/** A text's length in Latin letters, of which one character of Chinese, Japanese or Korean says as much as three. */
export function lengthInLetters(text: string): number {
  return (
    text.replaceAll(" ", "").length +
    2 * (text.match(/[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/g)?.length ?? 0)
  );
}

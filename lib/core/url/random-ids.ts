const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const CHANGE_OF_KIND = /[a-z](?=[A-Z\d])|[A-Z](?=\d|[A-Z][a-z])|\d(?=[A-Za-z])/g;
const WORD = /[A-Z]?[a-z]{3,}/g;
const HEXADECIMAL = /^(?=.*\d)(?=.*[a-f])[\da-f]{12,}$/i;
/** Changes between digits, capitals and small letters, per character. Random text has 0.4, and "LordOfTheRings2" has 0.27. */
const FEWEST_CHANGES = 0.2;
/** Share of the characters. Random text has about 0.15 in runs that could be words. */
const MOST_IN_WORDS = 0.6;
/** Letters of one case, with more consonants in a row than words run together have. */
const UNPRONOUNCEABLE = /^(?=.*[^aeiouyAEIOUY]{7})(?:[a-z]{12,}|[A-Z]{12,})$/;

/** How many characters of a text look drawn at random: 0 for "chess-openings-2024", 11 for "dQw4w9WgXcQ". */
export function randomLength(text: string): number {
  return text
    .replace(UUID, (id) => id.replaceAll("-", ""))
    .split(/[^A-Za-z\d]+/)
    .reduce((sum, run) => sum + (looksRandom(run) ? run.length : 0), 0);
}

function looksRandom(run: string): boolean {
  if (HEXADECIMAL.test(run) || UNPRONOUNCEABLE.test(run)) return true;
  const changes = run.match(CHANGE_OF_KIND)?.length ?? 0;
  if (changes < Math.max(2, FEWEST_CHANGES * run.length)) return false;
  const words = run.match(WORD)?.filter((word) => /[aeiouy]/i.test(word)) ?? [];
  return words.join("").length < MOST_IN_WORDS * run.length;
}

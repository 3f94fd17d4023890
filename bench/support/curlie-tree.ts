import { cutPath, depthOf, nameOf, parentOf } from "../../lib/core/tree/path.ts";

/** One pair of tables in the download. */
export interface Branch {
  name: string;
  /** In the tree's order, with all their ancestors. */
  paths: string[];
  listings: number;
}

/**
 * The totals, and the topical and Regional counts of categories, are those reported of Curlie's download.
 * The other shares are guesses.
 */
const SIZES = {
  Top: { categories: 186_025, listings: 900_000 },
  Regional: { categories: 319_009, listings: 700_000 },
  World: { categories: 266_410, listings: 1_060_000 },
  KT: { categories: 5000, listings: 25_000 },
  Adult: { categories: 2000, listings: 15_000 },
};
const TABLE_OF_ROOT: Record<string, string> = { Regional: "Regional", World: "World", Kids_and_Teens: "KT" };
/** The corpus ends before these languages. Each gets a copy of the German tree, as far as World has room. */
const ADDED_LANGUAGES = [
  "Japanese",
  "Nederlands",
  "Polski",
  "Russian",
  "Svenska",
  "Türkçe",
  "Português",
  "Suomi",
];
/** The letter that takes the place of "a" in a language's made-up words. Other scripts take more memory. */
const FIRST_LETTERS: Record<string, number> = {
  Russian: 0x430,
  Bulgarian: 0x430,
  Greek: 0x3b1,
  Hebrew: 0x5d0,
};
const SMALL_A = 0x61;

/** Branches as large as Curlie's, from the paths that the corpus knows and made-up ones below and beside them. */
export function branchesOf(known: Iterable<string>): Branch[] {
  const real: Record<string, Set<string>> = Object.fromEntries(
    Object.keys(SIZES).map((name) => [name, new Set()]),
  );
  for (const path of known) addWithAncestors(real[TABLE_OF_ROOT[cutPath(path, 1)] ?? "Top"], path);
  const german = [...real.World].filter((path) => path.startsWith("World/Deutsch/"));
  const copyOfGerman = (language: string, root: string): string[] =>
    german.map((path) => `${root}/${language}/${inCipher(path.slice("World/Deutsch/".length), language)}`);
  const added: Record<string, string[]> = {
    World: ADDED_LANGUAGES.flatMap((language) => copyOfGerman(language, "World")),
    Adult: [
      ...[...real.Top].filter((path) => depthOf(path) <= 2).map((path) => `Adult/${path}`),
      ...copyOfGerman("Deutsch", "Adult/World"),
    ],
  };
  return Object.entries(SIZES).map(([name, { categories, listings }]) => {
    const paths = real[name];
    for (const path of added[name] ?? []) addWithAncestors(paths, path);
    growTo(categories, paths);
    // Parents are added before their children, so those that are left have all their ancestors.
    return { name, paths: [...paths].slice(0, categories).sort(), listings };
  });
}

function addWithAncestors(paths: Set<string>, path: string): void {
  if (path === "" || paths.has(path)) return;
  addWithAncestors(paths, parentOf(path));
  paths.add(path);
}

/** Gives deep categories a child that is named like another category of the branch. */
function growTo(size: number, paths: Set<string>): void {
  const deep = [...paths].filter((path) => depthOf(path) > 3);
  for (let step = 0; paths.size < size; step++) {
    paths.add(`${deep[(step * 7) % deep.length]}/${nameOf(deep[(step * step) % deep.length])}`);
  }
}

/** Swaps the small letters in a way of this language's own, so that the lexicon grows as a real one does. */
export function inCipher(text: string, language: string): string {
  let key = 0;
  for (let place = 0; place < language.length; place++) key = (key * 31 + language.charCodeAt(place)) % 311;
  const factor = [1, 3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25][key % 12];
  const first = FIRST_LETTERS[language] ?? SMALL_A;
  const codes: number[] = [];
  for (let place = 0; place < text.length; place++) {
    const letter = text.charCodeAt(place) - SMALL_A;
    codes.push(letter >= 0 && letter < 26 ? first + ((letter * factor + key) % 26) : letter + SMALL_A);
  }
  return String.fromCharCode(...codes);
}

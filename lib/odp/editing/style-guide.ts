import type { Entry } from "../../core/pageparse/page.ts";
import { tidy } from "../../core/text/words.ts";

/** The public form's own limits. */
const MOST_TITLE_CHARACTERS = 100;
const MOST_DESCRIPTION_WORDS = 30;
/** A title of one word, such as "Chess", is the topic, which a description can hardly avoid. */
const FEWEST_WORDS_OF_A_REPEATED_TITLE = 2;
const MOST_QUOTED = 3;

type Field = "title" | "description";

export interface Hint {
  field: Field;
  advice: string;
}

/** Wording that the style guide advises against. Titles are names, which may well say "Best" or "Our". */
const WORDING: [fields: Field[], pattern: RegExp, advice: string][] = [
  [
    ["description"],
    /\b(?:(?<!personal )best(?![- ](?:known|practice|sell|of\b))|greatest|finest|cheapest|lowest prices?|leading(?! to)|premier(?! league)|number one|world[- ]class|unbeatable|unparalleled|unrivall?ed|amazing|awesome|fantastic|incredible|cutting[- ]edge|state[- ]of[- ]the[- ]art|top[- ]quality|one[- ]stop|click here|(?:buy|call|order) (?:now|today))\b|#1\b/gi,
    "Leave out promotional words",
  ],
  [
    ["description"],
    /\b(?:[Ww]e|[Oo]ur(?! Lady)|us|[Mm]y|me)\b(?![.-]\w)|(?<!\p{Lu}\p{L}+ )\bI(?='| \p{Ll})/gu,
    "Write in the third person",
  ],
  [["title"], /^welcome to\b|\bhome ?page\b|\bofficial (?:web ?)?site\b/gi, "Give only the site's name"],
  [["title", "description"], /!/g, "Leave out exclamation marks"],
  [
    ["title", "description"],
    // One word in capitals is most often an acronym, unless it is long.
    /\b\p{Lu}{4,}(?: \p{Lu}+)* \p{Lu}{4,}\b|\b\p{Lu}{8,}\b|\b(?:FREE|NEW|BEST|NOW|SALE|ONLY|HUGE|VERY|GREAT|CHEAP|MUST)\b/gu,
    "Do not use capitals for emphasis",
  ],
];

/** Where an entry departs from the directory's style guide. It is advice: the editor knows the exceptions. */
export function styleHints(entry: Entry): Hint[] {
  const texts = { title: tidy(entry.title ?? ""), description: tidy(entry.description ?? "") };
  const hints: Hint[] = [];
  const characters = [...texts.title].length;
  if (characters > MOST_TITLE_CHARACTERS) {
    hints.push({
      field: "title",
      advice: `Keep to ${MOST_TITLE_CHARACTERS} characters; this has ${characters}.`,
    });
  }
  const words = countWords(texts.description);
  if (words > MOST_DESCRIPTION_WORDS) {
    hints.push({
      field: "description",
      advice: `Keep to ${MOST_DESCRIPTION_WORDS} words; this has ${words}.`,
    });
  }
  if (repeats(texts.title, texts.description))
    hints.push({ field: "description", advice: "Do not repeat the title." });
  for (const [fields, pattern, advice] of WORDING) {
    for (const field of fields) {
      const quoted = [...new Set(texts[field].match(pattern))]
        .slice(0, MOST_QUOTED)
        .map((each) => `“${each}”`);
      if (quoted.length > 0) hints.push({ field, advice: `${advice}: ${quoted.join(", ")}.` });
    }
  }
  return hints.sort((a, b) => Number(b.field === "title") - Number(a.field === "title"));
}

function repeats(title: string, description: string): boolean {
  const [name, text] = [title, description].map(
    (each) => ` ${tidy(each.toLowerCase().replace(/\p{P}/gu, " "))} `,
  );
  const words = countWords(name);
  return words >= FEWEST_WORDS_OF_A_REPEATED_TITLE ? text.includes(name) : words > 0 && text.startsWith(name);
}

function countWords(text: string): number {
  return text.split(" ").filter((run) => /[\p{L}\p{N}]/u.test(run)).length;
}

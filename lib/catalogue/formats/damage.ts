import type { BaseIssue } from "valibot";

/** What the lists and fields of a file are to its user. Any other goes by its own name. */
const NAMES: Record<string, string> = {
  links: "link",
  bookmarks: "bookmark",
  contexts: "sighting",
  corrections: "correction",
  deleted: "deletion",
  extras: "other bookmark",
  ownCategories: "category",
  url: "address",
  page: "page's address",
  path: "category",
  listedIn: "category",
  chances: "likely category",
  topics: "likely topic",
  contextPath: "phrase",
  seenAt: "date",
  addedAt: "date",
  madeAt: "date",
  date_added: "date",
};

/** A fault in a file's structure, in plain words: "the address of link 4 is not a web address". */
export function describeDamage({ path, message, input }: BaseIssue<unknown>): string {
  const steps: string[] = [];
  for (const [place, { key }] of path?.entries() ?? []) {
    if (typeof key !== "string") continue;
    const name = Object.hasOwn(NAMES, key) ? NAMES[key] : key.slice(0, 40);
    const next = path?.[place + 1]?.key;
    const isList = next === undefined && /[^s]s$/.test(key);
    steps.unshift(
      typeof next === "number"
        ? `${name} ${next + 1}`
        : isList
          ? `the list of ${key.slice(0, 40)}`
          : `the ${name}`,
    );
  }
  // Clew's own checks have messages of their own, which begin with "not".
  const fault = message.startsWith("not ") ? message : input === undefined ? "missing" : "not readable";
  return `${steps.join(" of ") || "an entry"} is ${fault}`;
}

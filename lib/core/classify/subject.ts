import { pageOfEntry } from "../pageparse/entry.ts";
import type { Page } from "../pageparse/page.ts";
import { readPage } from "../pageparse/read-page.ts";
import { savedDom } from "../pageparse/saved-dom.ts";

const FIELDS = ["url", "title", "description", "text", "html", "category"] as const;
type Field = (typeof FIELDS)[number];

/**
 * A saved page (`html`), plain `text`, or an entry of which a title or a URL alone is enough. `category` is where it is
 * filed or submitted. A field that is `null` counts as absent, as tables turned into JSON have it.
 */
export type Subject = Partial<Record<Field, string | null>>;
export type CheckedSubject = Partial<Record<Field, string>>;

/** Callers without types get an error that says what to pass. */
export function checkSubject(subject: Subject): CheckedSubject {
  if (typeof subject !== "object" || subject === null || Array.isArray(subject)) {
    throw new TypeError("The subject must be an object, such as { url }, { text } or { url, html }.");
  }
  const given = FIELDS.filter((field) => subject[field] !== undefined && subject[field] !== null);
  const wrong = given.find((field) => typeof subject[field] !== "string");
  if (wrong) throw new TypeError(`The subject's "${wrong}" must be a string.`);
  return Object.fromEntries(given.map((field) => [field, subject[field]]));
}

export function pageOf(subject: CheckedSubject): Page {
  return isSavedPage(subject) ? readPage(savedDom(subject.html ?? "")) : pageOfEntry(subject);
}

/** Tables turned into JSON give an empty `html` beside a title. */
export function isSavedPage({ html, title, description, text }: CheckedSubject): boolean {
  return html !== undefined && (html !== "" || !(title || description || text));
}

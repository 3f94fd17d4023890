import { tidy } from "../text/words.ts";

/** Stuffed keyword lists and pasted articles say nothing more after this many characters. */
const LONGEST_VALUE = 1000;
const LONGEST_JSON_LD = 200_000;

/** What a page says about itself in `<title>`, `<meta>`, Open Graph and JSON-LD. The first value wins. */
export class Metadata {
  readonly types = new Set<string>();
  readonly #values = new Map<string, string>();

  add(name: string, value: string): void {
    const key = name.toLowerCase();
    const text = tidy(value.slice(0, LONGEST_VALUE));
    if (key === "og:type" && text) this.types.add(text.toLowerCase());
    if (text && !this.#values.has(key)) this.#values.set(key, text);
  }

  addJsonLd(json: string): void {
    for (const item of itemsOf(json)) {
      for (const type of [item["@type"]].flat())
        if (typeof type === "string") this.types.add(type.toLowerCase());
      for (const name of ["headline", "description", "keywords"]) {
        const texts = [item[name]].flat().filter((value) => typeof value === "string");
        this.add(`ld:${name}`, texts.join(", "));
      }
    }
  }

  get title(): string {
    return this.#first("<title>", "og:title", "ld:headline");
  }

  get description(): string {
    return this.#first("description", "og:description", "twitter:description", "ld:description");
  }

  get keywords(): string {
    return this.#first("keywords", "ld:keywords");
  }

  get siteName(): string {
    return this.#first("og:site_name", "application-name");
  }

  get language(): string {
    return this.#first("<html lang>", "content-language", "og:locale");
  }

  #first(...names: string[]): string {
    return names.map((name) => this.#values.get(name)).find(Boolean) ?? "";
  }
}

function itemsOf(json: string): Record<string, unknown>[] {
  if (json.length > LONGEST_JSON_LD) return [];
  try {
    const items = [JSON.parse(json)].flat().flatMap((item) => item?.["@graph"] ?? item);
    return items.filter((item) => item && typeof item === "object");
  } catch {
    // Broken JSON-LD is common, and the page reads well without it.
    return [];
  }
}

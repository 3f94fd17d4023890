import { tidy } from "../text/words.ts";
import { ownDescription, ownTitle } from "./titles.ts";

/** Stuffed keyword lists and pasted articles say nothing more after this many characters. */
const LONGEST_VALUE = 1000;
const LONGEST_JSON_LD = 200_000;
const MOST_ADDRESSES = 5;
const LONGEST_ADDRESS = 200;
/** Their addresses are a venue's or an employer's, not the site's. */
const HELD_ELSEWHERE = /event|jobposting/i;

/** What a page says about itself in `<title>`, `<meta>`, Open Graph and JSON-LD. The first value wins. */
export class Metadata {
  readonly types = new Set<string>();
  readonly #values = new Map<string, string>();
  readonly #addresses = new Set<string>();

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
      if (HELD_ELSEWHERE.test(JSON.stringify(item["@type"] ?? ""))) continue;
      for (const address of [item.address].flat()) this.addAddress(partsOfAddress(address));
      this.addAddress([item.telephone]);
    }
  }

  addAddress(parts: unknown[]): void {
    if (this.#addresses.size === MOST_ADDRESSES) return;
    const texts = parts.map((part) => (typeof part === "string" ? tidy(part).replace(/^,|,$/g, "") : ""));
    const address = texts.filter(Boolean).join(", ").slice(0, LONGEST_ADDRESS);
    if (address) this.#addresses.add(address);
  }

  addLink(href: string): void {
    if (href.startsWith("tel:"))
      this.addAddress([
        href
          .replace(/^tel:\/*/, "")
          .replaceAll("%20", " ")
          .replace(/%2b/i, "+"),
      ]);
  }

  get addresses(): string[] {
    return [...this.#addresses];
  }

  get title(): string {
    return (
      ["<title>", "og:title", "ld:headline"].map((name) => ownTitle(this.#first(name))).find(Boolean) ?? ""
    );
  }

  get description(): string {
    return ownDescription(
      this.#first("description", "og:description", "twitter:description", "ld:description"),
    );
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

/** Of schema.org's PostalAddress, or of a plain text in its place. */
function partsOfAddress(address: unknown): unknown[] {
  if (!address || typeof address !== "object") return [address];
  const { streetAddress, addressLocality, addressRegion, postalCode, addressCountry } = address as Record<
    string,
    unknown
  >;
  const region = [addressRegion, postalCode]
    .filter((part) => typeof part === "string" || typeof part === "number")
    .join(" ");
  return [
    streetAddress,
    addressLocality,
    region,
    (addressCountry as { name?: unknown } | null)?.name ?? addressCountry,
  ];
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

import * as v from "valibot";
import { safeJson } from "../../core/text/controls.ts";
import { type Extra, ExtraSchema } from "../links/bookmark.ts";
import { PathSchema } from "../links/fields.ts";
import { type GatheredPage, linksOfPage } from "../links/gathered-page.ts";
import { type Correction, CorrectionSchema, type Link, LinkSchema } from "../links/link.ts";
import { mergeLinks } from "../links/merge.ts";
import { placeLink } from "../links/placement.ts";
import { describeDamage } from "./damage.ts";
import { InputError } from "./input.ts";

const FORMAT = "clew-catalogue";
/** Raised only when older readers would misread a file. They skip fields that they do not know. */
const VERSION = 1;

const CatalogueSchema = v.object({
  links: v.array(LinkSchema),
  extras: v.optional(v.array(ExtraSchema), []),
  deleted: v.optional(v.array(v.string()), []),
  ownCategories: v.optional(v.array(PathSchema), []),
  corrections: v.optional(v.array(CorrectionSchema), []),
});

export interface Catalogue {
  links: Link[];
  extras: Extra[];
  /** The keys of the URLs that the user deleted, which stay out of the catalogue. */
  deleted: string[];
  ownCategories: string[];
  corrections: Correction[];
}

export function catalogueOfLinks(links: Link[], extras: Extra[] = []): Catalogue {
  return { links, extras, deleted: [], ownCategories: [], corrections: [] };
}

/** The catalogue that visiting these pages would give, without a database. */
export function catalogueOfPages(pages: Iterable<GatheredPage>, seenAt = Date.now()): Catalogue {
  const links = new Map<string, Link>();
  const ownCategories = new Set<string>();
  for (const page of pages) {
    for (const [key, link] of linksOfPage(page, seenAt)) links.set(key, mergeLinks(links.get(key), link));
    if (page.ownCategory) ownCategories.add(page.ownCategory);
  }
  return { ...catalogueOfLinks([...links.values()]), ownCategories: [...ownCategories] };
}

/**
 * The file in pieces, a link a line, ready for `writeFile` or `new Blob`. Each link's placement and `folder`
 * are there for other programs: an import works them out anew.
 */
export function* catalogueJson(
  { links, ...rest }: Catalogue,
  folderOf = (category: string): string => category,
  byLanguage = false,
): Generator<string> {
  yield `${safeJson({ format: FORMAT, version: VERSION, ...rest }).slice(0, -1)},"links":[`;
  for (const [place, link] of links.entries()) {
    const { url, title, choice, bookmarks, contexts } = link;
    const placement = placeLink(link, byLanguage);
    const folder = folderOf(placement.category);
    const line = safeJson({ url, title, folder, ...placement, choice, bookmarks, contexts });
    yield `${place > 0 ? "," : ""}\n${line}`;
  }
  yield "\n]}\n";
}

export function readCatalogueJson(text: string): Catalogue {
  const json = parseJson(text);
  if (!isCatalogueJson(json)) throw new InputError("This JSON is not a Clew catalogue.");
  return catalogueOfJson(json);
}

export function parseJson(text: string): unknown {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new InputError("The file is cut off or damaged. Export or download it again.");
  return json.output;
}

export function isCatalogueJson(json: unknown): json is { version: number } {
  return v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), json);
}

export function catalogueOfJson(json: { version: number }): Catalogue {
  if (json.version > VERSION) {
    throw new InputError(
      `The catalogue has version ${json.version}, but this Clew reads only up to ${VERSION}. Update Clew.`,
    );
  }
  const catalogue = v.safeParse(CatalogueSchema, json, { abortEarly: true });
  if (catalogue.success) return catalogue.output;
  throw new InputError(`The catalogue is damaged: ${describeDamage(catalogue.issues[0])}.`);
}

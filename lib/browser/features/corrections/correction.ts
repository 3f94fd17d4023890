import * as v from "valibot";
import { UrlSchema } from "../../../catalogue/links/fields.ts";
import { CorrectionSchema } from "../../../catalogue/links/link.ts";
import type { Profile } from "../../../core/classify/profile.ts";
import { keywordsOf } from "../../../core/corrections/learned-keywords.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { urlKey } from "../../../core/url/url.ts";

const LONGEST_TITLE = 200;

/** Rows also come from imported files, so a damaged field is left empty and the rest still counts. */
const StoredSchema = v.object({
  ...CorrectionSchema.entries,
  url: v.fallback(v.optional(UrlSchema), undefined),
  title: v.fallback(v.string(), ""),
  /** Whole words and their weights, heaviest first. Unlike term ids, they mean the same in every index. */
  keywords: v.fallback(v.array(v.tuple([v.string(), v.pipe(v.number(), v.gtValue(0), v.maxValue(1))])), []),
});

/** That a page belongs at `path`, as the user said. */
export type PageCorrection = v.InferOutput<typeof StoredSchema>;

export function parseCorrection(row: unknown): PageCorrection {
  return v.parse(StoredSchema, row);
}

/** The key of a URL's correction. A session token in the address neither counts nor is stored. */
export function correctionKey(url: string | undefined): string | undefined {
  return urlKey(withoutSecrets(url ?? "") ?? "");
}

export function newCorrection(path: string, profile: Profile, title: string, url?: string): PageCorrection {
  const keywords = keywordsOf(profile);
  // An entry without a URL is known by its words, so correcting it again replaces the first correction.
  const key = correctionKey(url) ?? ` ${keywords.map(([word]) => word).join(" ")}`;
  return parseCorrection({
    key,
    path,
    madeAt: Date.now(),
    url: url && withoutSecrets(url),
    title: title.slice(0, LONGEST_TITLE),
    keywords,
  });
}

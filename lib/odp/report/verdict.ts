import type { CheckedSubject } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { resolveCategory } from "../../core/search/resolve.ts";
import { quoted } from "../../core/text/quoted.ts";
import { judgeFit } from "../editing/fit.ts";
import type { Fit } from "../editing/fit-verdict.ts";
import { styleHints } from "../editing/style-guide.ts";

const FIELD_NAMES = { title: "Title", description: "Description" };

/** What an editor would say of an entry in its category. */
export interface Verdict {
  fit: Fit["verdict"];
  /** One sentence on why. */
  fitReason: string;
  /** A category of the same branch that suits the entry clearly better. */
  betterIn?: string;
  /** The style guide's hints, as sentences. */
  hints: string[];
}

/** The category that a typed name or path means, or else the question to ask about it. */
type Filing = { path: string; doubt?: undefined } | { path?: undefined; doubt: string };

export function filingOf(index: Index, typed = ""): Filing | undefined {
  if (!typed.trim()) return undefined;
  const { path, missing, candidates } = resolveCategory(index, typed);
  const meant = path ?? missing;
  if (meant) return { path: meant };
  const offer = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(candidates);
  return {
    doubt: offer
      ? `The category ${quoted(typed)} may mean ${offer}. Give its whole path.`
      : `The index has no category ${quoted(typed)}.`,
  };
}

export async function verdictOn(
  index: Index,
  { url, title, description }: CheckedSubject,
  page: Page,
  filing: Filing,
): Promise<Verdict> {
  const hints = styleHints({ url, title, description }).map(
    ({ field, advice }) => `${FIELD_NAMES[field]}: ${advice}`,
  );
  if (filing.path === undefined) return { fit: "unsure", fitReason: filing.doubt, hints };
  const { verdict, reason, betterIn } = await judgeFit(index, page, filing.path, url);
  return { fit: verdict, fitReason: reason, ...(betterIn && { betterIn }), hints };
}

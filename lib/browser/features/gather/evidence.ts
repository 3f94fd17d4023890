import type { Context } from "../../../catalogue/links/link.ts";
import { beliefOfLink, weightsOf } from "../../../catalogue/links/placement.ts";
import type {
  DatedListing,
  Evidence,
  EvidenceSource,
  ProfiledPage,
} from "../../../core/evidence/evidence.ts";
import { sumOf } from "../../../core/text/sums.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { urlKey } from "../../../core/url/url.ts";
import { CURLIE } from "../../../odp/site/addresses.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { findLink, findLinkAndParents } from "../../storage/user/links.ts";
import { noteOn } from "./note.ts";
import { hostOf } from "./switches.ts";

/**
 * Beside 1 for the content. Set by judgement: one context is right less often than a page's own text,
 * two sites weigh as much as the text, and an editor's listing leaves the text a quarter of the say.
 */
const WEIGHT_OF_SITE = 0.5;
const MOST_WEIGHT = 3;
/** The other directory hosts show DMOZ as it was when it closed. */
const DMOZ_CLOSED = "2017";

/** What the pages that link to a URL say of it. */
async function evidenceOn({ index, url = "", filedIn }: ProfiledPage): Promise<Evidence | undefined> {
  const row = await findLink(withoutSecrets(url) ?? "");
  const contexts = row?.contexts.filter(({ listedIn }) => !listedIn || listedIn !== filedIn) ?? [];
  if (!row || contexts.length === 0) return undefined;
  const link = { ...row, contexts };
  const belief = beliefOfLink({ ...link, bookmarks: [] }, true);
  const weight = Math.min(MOST_WEIGHT, WEIGHT_OF_SITE * sumOf(weightsOf(contexts)));
  // The note weighs the words of a context, which are not the page's.
  await index.keywords.loadAll();
  const isNewerListing = contexts.some(
    (context) => context.listedIn && dateOf(context) >= index.manifest.date,
  );
  return { belief, weight, isNewerListing, note: noteOn(index, link, belief) };
}

/** The listings that the user saw on the directory, unless the index is newer still. */
async function listedIn(address: string): Promise<DatedListing | undefined> {
  const url = withoutSecrets(address) ?? "";
  const { manifest } = await currentIndex();
  for (const { key, contexts } of await findLinkAndParents(url)) {
    const seen = contexts
      .flatMap((context) => (context.listedIn ? [{ path: context.listedIn, date: dateOf(context) }] : []))
      .filter(({ date }) => date >= manifest.date)
      .sort((a, b) => b.date.localeCompare(a.date));
    const current = seen.filter(({ date }) => date !== DMOZ_CLOSED || seen[0].date === DMOZ_CLOSED);
    const paths = [...new Set(current.map(({ path }) => path))];
    if (paths.length > 0) return { key, isExact: key === urlKey(url), paths, date: seen[0].date };
  }
  return undefined;
}

function dateOf({ page, seenAt }: Context): string {
  return hostOf(page) === hostOf(CURLIE) ? new Date(seenAt).toISOString().slice(0, 10) : DMOZ_CLOSED;
}

export default { evidenceOn, listedIn } satisfies EvidenceSource;

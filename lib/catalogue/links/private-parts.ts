import { looksSecret, textWithoutSecrets, titleWithoutSecrets } from "../../core/url/secrets.ts";
import { type Context, isHeld, type Link } from "./link.ts";
import { privateKindOf } from "./private-address.ts";

/**
 * A stored link without what gathering leaves out, as far as addresses tell, or `undefined` if nothing is left of it.
 * Bookmarks, choices and the directory's listings stay as they are.
 */
export function withoutPrivateParts(link: Link): Link | undefined {
  const isSecret = looksSecret(link.url);
  const contexts = link.contexts
    .filter(({ listedIn, page }) => listedIn || !(isSecret || privateKindOf(page)))
    .map((context) => (context.listedIn ? context : withPlainPhrases(context)));
  if (contexts.length === 0 && !isHeld(link)) return undefined;
  return { ...link, title: titleOf(link, contexts), contexts };
}

function withPlainPhrases(context: Context): Context {
  const contextPath = context.contextPath.map((phrase) => textWithoutSecrets(phrase).trim()).filter(Boolean);
  return { ...context, contextPath };
}

/** A gathered link is titled by its first anchor, which goes with the page that it stood on. */
function titleOf({ url, title, contexts, bookmarks, choice }: Link, rest: Context[]): string {
  if (bookmarks.some((bookmark) => bookmark.title === title)) return title;
  const isAnchor = ({ contextPath }: Context): boolean => contextPath[0] === title;
  if (rest.some(isAnchor)) return title;
  if (choice?.kind !== "kept" && contexts.some(isAnchor)) return rest[0]?.contextPath[0] ?? "";
  return textWithoutSecrets(titleWithoutSecrets(title, url)).trim();
}

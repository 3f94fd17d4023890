import type { LinkPage } from "../../../core/theseus/link.ts";
import { isPrivateUrl } from "../../../core/url/private-hosts.ts";
import { looksSecret, withoutSecrets } from "../../../core/url/secrets.ts";
import { pathOfAddress } from "../../../odp/site/addresses.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";

/** With fewer entries than this a page cites its sources, but is no list of links. */
const FEWEST_ENTRIES = 5;

/** Why nothing may be gathered from an address, even if the user asks. */
export function refusalOfUrl(url: string, isInPrivateWindow: boolean): string | undefined {
  if (isInPrivateWindow) return "Clew gathers nothing in a private window.";
  if (isPrivateUrl(url)) return "Clew gathers nothing from private hosts.";
  if (isDirectoryUrl(url) && pathOfAddress(url) === undefined) {
    return "On the directory, Clew gathers only public category pages.";
  }
  return undefined;
}

/** The page's address is stored with each of its links, and a secret cannot be taken out of every address. */
export function refusalOfSecret(url: string): string | undefined {
  const isSecret = !isDirectoryUrl(url) && looksSecret(withoutSecrets(url) ?? "");
  return isSecret ? "This page's address looks like a secret, so Clew gathers nothing from it." : undefined;
}

/** Why nothing may be gathered from a page, even if the user asks. */
export function refusalOfPage(page: LinkPage): string | undefined {
  if (page.category) return undefined;
  if (page.isNoindex) return "This page asks not to be indexed, so Clew gathers nothing from it.";
  if (page.hasPasswordField) return "Clew gathers nothing from a page with a password field.";
  return undefined;
}

/** Whether a page is worth gathering unasked. */
export function listsLinks(page: LinkPage): boolean {
  return page.entries >= (page.category ? 1 : FEWEST_ENTRIES);
}

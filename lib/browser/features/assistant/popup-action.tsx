import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { shownOf } from "../../../core/classify/shown.ts";
import { readablePath } from "../../../core/tree/path.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { siteNameOf } from "../../../odp/editing/site-name.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import { branchKindOf } from "../../../odp/tree/branches.ts";
import { InferredNote } from "../../views/inferred-note.tsx";
import type { ActionProps } from "../../views/popup-action.ts";
import { addressCarrying } from "./carry.ts";
import { offerSite } from "./messages.ts";

export function SuggestAction({
  tab,
  result: { suggestions, answer, uncovered, regional, isLocal, whyLocal, abroad },
}: ActionProps): JSX.Element | null {
  const local = isLocal ? regional[0] : undefined;
  // A Regional guess from words alone may be in the wrong country.
  const best =
    local ??
    shownOf({ suggestions })
      .concat(suggestions)
      .find(({ path }) => branchKindOf(path) !== "regional" || path === answer);
  const url = withoutSecrets(tab.url);
  if (!best || uncovered === "topic" || !url || isDirectoryUrl(url)) return null;
  const form = addressCarrying(
    { url, title: siteNameOf(url, tab.page?.title ?? "", tab.page?.siteName) },
    best.path,
  );
  // Without the page, the form would go by the site's name alone and contradict the popup.
  const offer = (): unknown => offerSite.send({ url, tab }).catch(console.warn);

  /** The new tab closes the popup, which would drop a message that is still on its way. */
  async function offerAndOpen(event: MouseEvent): Promise<void> {
    event.preventDefault();
    await offer();
    await browser.tabs.create({ url: form, active: !(event.ctrlKey || event.metaKey) });
  }

  return (
    <>
      <a
        class="button"
        href={form}
        onClick={offerAndOpen}
        onAuxClick={offer}
        target="_blank"
        rel="noreferrer"
        title={[`Open Curlie's form for ${readablePath(best.path)}`, local && whyLocal]
          .filter(Boolean)
          .join("\n")}
      >
        Suggest this site
      </a>
      {/* For a language without listings, the popup has offered the update already. */}
      {!abroad?.isUnlisted && <InferredNote paths={[best.path]} isPanel />}
    </>
  );
}

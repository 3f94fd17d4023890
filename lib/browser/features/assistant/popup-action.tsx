import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { branchOf } from "../../../odp/tree/branches.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import { siteNameOf } from "../../../odp/editing/site-name.ts";
import type { ActionProps, PopupAction } from "../../views/popup-action.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { addressCarrying } from "./carry.ts";
import { offerSite } from "./messages.ts";

function View({ tab, page, advice: { suggestions, answer } }: ActionProps): JSX.Element | null {
  // A Regional guess may be in the wrong country. The assistant on the form settles that.
  const best = suggestions.find(({ path }) => branchOf(path) !== "regional" || path === answer);
  const url = withoutSecrets(tab.url);
  if (!best || !url || isDirectoryUrl(url)) return null;
  const form = addressCarrying({ url, title: siteNameOf(url, page?.title ?? "", page?.siteName) }, best.path);
  // Without the page, the form would go by the site's name alone and contradict the popup.
  const offer = (): unknown =>
    page && offerSite.send({ url, isPrivate: tab.incognito, page }).catch(console.warn);

  /** The new tab closes the popup, which would drop a message that is still on its way. */
  async function offerAndOpen(event: MouseEvent): Promise<void> {
    event.preventDefault();
    await offer();
    await browser.tabs.create({ url: form, active: !(event.ctrlKey || event.metaKey) });
  }

  return (
    <a
      class="button"
      href={form}
      onClick={offerAndOpen}
      onAuxClick={offer}
      target="_blank"
      rel="noreferrer"
      title={`Open Curlie's form for ${best.path}`}
    >
      Suggest this site
    </a>
  );
}

export default { order: 40, View } satisfies PopupAction;

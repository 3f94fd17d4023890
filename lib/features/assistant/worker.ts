import type { Menus } from "webextension-polyfill";
import { formAt } from "../../directory/forms.ts";
import { READ_IN_TAB, type SiteReading } from "../../directory/site-reading.ts";
import { handleForForms } from "../../extension/for-forms.ts";
import { addMenuItem } from "../../extension/menu-item.ts";
import { needsPermission, readSite } from "../../extension/read-site.ts";
import { runInTab } from "../../extension/read-tab.ts";
import type { Draft } from "../../pageparse/page.ts";
import { currentIndex } from "../../store/current-index.ts";
import { isPrivateUrl } from "../../text/private-hosts.ts";
import { assess, neighboursOf } from "./assess.ts";
import { BLANK_DRAFT, withText } from "./draft.ts";
import {
  askLastSite,
  askNeighbours,
  assessDraft,
  draftWindow,
  offerSite,
  permissionWindow,
  readDraftSite,
  wakeWorker,
} from "./messages.ts";

/** The site that the user is at work on, so that it still counts on the next form in that kind of window. */
let lastSite: { url: string; isPrivate?: boolean; reading: SiteReading } | undefined;

export default function register(): void {
  const askPermission = permissionWindow.serve();
  const showDraft = draftWindow.serve();

  handleForForms(wakeWorker, async () => void (await currentIndex()));
  handleForForms(assessDraft, assess);
  handleForForms(askNeighbours, neighboursOf);
  offerSite.handle(({ url, isPrivate, page }) => {
    if (!isPrivateUrl(url))
      lastSite = { url, isPrivate, reading: { state: "alive", message: READ_IN_TAB, page } };
  });
  handleForForms(askLastSite, async (url, { tab }) =>
    lastSite?.url === url && lastSite.isPrivate === tab?.incognito ? lastSite.reading : undefined,
  );
  handleForForms(readDraftSite, async (url, { tab, url: asker }) => {
    const reading = await readSite(url);
    // What was read for Clew's own window is not for the directory's pages to see.
    if (formAt(asker)) lastSite = reading.page && { url, isPrivate: tab?.incognito, reading };
    if (reading.state !== "unchecked" || tab?.id === undefined || !(await needsPermission(url)))
      return reading;
    await askPermission({ url, tabId: tab.id });
    return "asking";
  });

  addMenuItem(
    { id: "suggest-category", title: "Suggest a category", contexts: ["editable", "selection"] },
    async (click, tab) =>
      showDraft({ draft: await clickedDraft(click, tab?.id), isPrivate: tab?.incognito ?? false }),
  );
}

/** The form around a clicked field, or else the selection. A page that cannot be read leaves the draft blank. */
async function clickedDraft(
  { editable, selectionText = "" }: Menus.OnClickData,
  tabId?: number,
): Promise<Draft> {
  const read = editable && tabId !== undefined ? await runInTab<Draft>(tabId, "/read-draft.js") : BLANK_DRAFT;
  return withText(typeof read === "string" ? BLANK_DRAFT : read, selectionText);
}

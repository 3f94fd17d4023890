import type { Menus } from "webextension-polyfill";
import type { Draft } from "../../../core/pageparse/page.ts";
import { isPrivateUrl } from "../../../core/url/private-hosts.ts";
import { READ_IN_TAB, type SiteReading } from "../../../odp/editing/site-reading.ts";
import { pageOfClick } from "../../reading/click.ts";
import { needsPermission, readSite } from "../../reading/read-site.ts";
import { runInTab } from "../../reading/read-tab.ts";
import { addMenuItem } from "../../runtime/menu-item.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import type { Receipt } from "../corrections/messages.ts";
import { assess, neighboursOf } from "./assess.ts";
import { BLANK_DRAFT, withText } from "./draft.ts";
import { relayBetweenFormsAndPanels } from "./form-link.ts";
import {
  askLastSite,
  askNeighbours,
  askOwnWork,
  askVisit,
  assessDraft,
  draftWindow,
  leaveReceipt,
  noteChoice,
  offerSite,
  permissionWindow,
  readDraftSite,
  wakeWorker,
} from "./messages.ts";
import { readOwnWork, rememberChoice } from "./own-work.ts";

/** The site that the user is at work on, so that it still counts on the next form in that kind of window. */
let lastSite: { url: string; isPrivate?: boolean; reading: SiteReading } | undefined;
/** By tab, from a choice on one form until the next has loaded. */
const receipts = new Map<number | undefined, Receipt | undefined>();

export default function register(): void {
  const askPermission = permissionWindow.serve();
  const showDraft = draftWindow.serve();

  relayBetweenFormsAndPanels();
  leaveReceipt.handle(({ receipt }, { tab }) => void receipts.set(tab?.id, receipt));
  askVisit.handle((_, { tab }) => {
    const receipt = receipts.get(tab?.id);
    receipts.delete(tab?.id);
    return { isPrivate: tab?.incognito ?? false, receipt };
  });
  wakeWorker.handle(async () => void (await currentIndex()));
  assessDraft.handle(assess);
  askNeighbours.handle(neighboursOf);
  askOwnWork.handle(readOwnWork);
  noteChoice.handle(rememberChoice);
  offerSite.handle(async ({ url, tab }) => {
    const page = await pageOfClick(tab);
    if (!page) return;
    if (!isPrivateUrl(url))
      lastSite = { url, isPrivate: tab.incognito, reading: { state: "alive", message: READ_IN_TAB, page } };
  });
  askLastSite.handle(async (url, { tab }) =>
    lastSite?.url === url && lastSite.isPrivate === tab?.incognito ? lastSite.reading : undefined,
  );
  readDraftSite.handle(async (url, { tab, frameId }) => {
    const reading = await readSite(url);
    // Only from a panel's frame: Clew's own window is an ordinary one, even when its draft is from a private tab.
    if (frameId) lastSite = reading.page && { url, isPrivate: tab?.incognito, reading };
    if (reading.state !== "unchecked" || tab?.id === undefined || !(await needsPermission(url)))
      return reading;
    await askPermission({ url, tabId: tab.id, frameId });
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

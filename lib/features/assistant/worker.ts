import type { Menus } from "webextension-polyfill";
import { handleForForms } from "../../extension/for-forms.ts";
import { addMenuItem } from "../../extension/menu-item.ts";
import { needsPermission, readSite } from "../../extension/read-site.ts";
import { runInTab } from "../../extension/read-tab.ts";
import { currentIndex } from "../../store/current-index.ts";
import { assess, neighboursOf } from "./assess.ts";
import { BLANK_DRAFT, withText } from "./draft.ts";
import {
  askNeighbours,
  assessDraft,
  type Draft,
  draftWindow,
  permissionWindow,
  readDraftSite,
  wakeWorker,
} from "./messages.ts";

export default function register(): void {
  const askPermission = permissionWindow.serve();
  const showDraft = draftWindow.serve();

  handleForForms(wakeWorker, async () => void (await currentIndex()));
  handleForForms(assessDraft, assess);
  handleForForms(askNeighbours, neighboursOf);
  handleForForms(readDraftSite, async (url, { tab }) => {
    const reading = await readSite(url);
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

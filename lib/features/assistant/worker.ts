import browser, { type Menus } from "webextension-polyfill";
import { formAt } from "../../directory/forms.ts";
import { isAmong, type Message, type Sender } from "../../extension/messaging.ts";
import { runInTab } from "../../extension/read-tab.ts";
import { assess, neighboursOf } from "./assess.ts";
import { BLANK_DRAFT, withText } from "./draft.ts";
import {
  askNeighbours,
  assessDraft,
  type Draft,
  draftWindow,
  permissionWindow,
  readDraftSite,
} from "./messages.ts";
import { needsPermission, readSite } from "./read-site.ts";

const MENU_ITEM = "suggest-category";

export default function register(): void {
  const askPermission = permissionWindow.serve();
  const showDraft = draftWindow.serve();

  handleForForms(assessDraft, assess);
  handleForForms(askNeighbours, neighboursOf);
  handleForForms(readDraftSite, async (url, { tab }) => {
    const reading = await readSite(url);
    if (reading.state !== "unchecked" || tab?.id === undefined || !(await needsPermission(url)))
      return reading;
    await askPermission({ url, tabId: tab.id });
    return "asking";
  });

  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.remove(MENU_ITEM).catch(() => {});
    browser.contextMenus.create({
      id: MENU_ITEM,
      title: "Suggest a category",
      contexts: ["editable", "selection"],
    });
  });
  browser.contextMenus.onClicked.addListener((click, tab) => {
    if (click.menuItemId === MENU_ITEM) void clickedDraft(click, tab?.id).then(showDraft);
  });
}

/** The replies draw on the user's data. Of the directory's pages, only a form with an entry to edit gets them. */
function handleForForms<Request, Reply>(
  message: Message<Request, Reply>,
  handler: (request: Request, sender: Sender) => Promise<NoInfer<Reply>>,
): void {
  message.handle((request, sender) => {
    const isForm = sender.frameId === 0 && formAt(sender.url) !== undefined;
    if (!isForm && !isAmong(sender, "extension")) throw new Error("Only a form may ask about an entry.");
    return handler(request, sender);
  });
}

/** The form around a clicked field, or else the selection. A page that cannot be read leaves the draft blank. */
async function clickedDraft(
  { editable, selectionText = "" }: Menus.OnClickData,
  tabId?: number,
): Promise<Draft> {
  const read = editable && tabId !== undefined ? await runInTab<Draft>(tabId, "/read-draft.js") : BLANK_DRAFT;
  return withText(typeof read === "string" ? BLANK_DRAFT : read, selectionText);
}

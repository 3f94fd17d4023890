import browser from "webextension-polyfill";
import { type Catalogue, catalogueOfLinks } from "../../../catalogue/formats/catalogue-json.ts";
import { topicsOf } from "../../../catalogue/links/chances.ts";
import { isStorable } from "../../../catalogue/links/fields.ts";
import { isHeld } from "../../../catalogue/links/link.ts";
import { linkOfBookmark, sortBookmarks } from "../../../catalogue/links/sort-bookmarks.ts";
import { withoutSecrets } from "../../../core/url/secrets.ts";
import { addEvidenceSource, classifyWithEvidence } from "../../classify/classify.ts";
import { pageOfClick } from "../../reading/click.ts";
import { pause } from "../../runtime/pause.ts";
import { tagger } from "../../runtime/side-scripts.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { userDatabase as db } from "../../storage/user/database.ts";
import { editLinks, keepLink, settleEdit, undoEdit } from "../../storage/user/edits.ts";
import { importPart, undelete } from "../../storage/user/exchange.ts";
import { findLinkOfPage } from "../../storage/user/links.ts";
import { changeFolding } from "../../storage/user/refile.ts";
import { handleErasing } from "./erasing.ts";
import evidence from "./evidence.ts";
import * as messages from "./messages.ts";
import { safeguardCatalogue } from "./safeguard.ts";

export default function register(): void {
  addEvidenceSource(evidence);
  safeguardCatalogue();
  handleErasing();
  messages.askEdit.handle(async ({ keys, edit }) => {
    const skipped = await editLinks(keys, edit);
    if (edit.kind === "move" && (await currentIndex()).tree.find(edit.category) === undefined) {
      await db.ownCategories.put({ path: edit.category });
    }
    return skipped;
  });
  messages.askUndo.handle(undoEdit);
  messages.dismissNotice.handle((name) => (name === "edit" ? settleEdit() : db.notices.delete(name)));
  messages.saveFolding.handle(changeFolding);
  messages.askImport.handle(async ({ part, progress }) => importPart(await sorted(part), progress));
  messages.askUndelete.handle(undelete);

  messages.keepPage.handle(async (tab) => {
    if ((await browser.tabs.get(tab.id)).incognito)
      throw new Error("Clew keeps nothing from a private window.");
    const url = withoutSecrets(tab.url);
    if (!url || !isStorable(url)) throw new Error("This address is too long to keep.");
    const { index, belief } = await classifyWithEvidence({
      url: tab.url,
      page: await pageOfClick(tab),
      isPatient: true,
    });
    const bookmark = {
      url,
      title: tab.page?.title || tab.title,
      folders: [],
      tags: [],
      addedAt: Date.now(),
    };
    await keepLink(linkOfBookmark({ bookmark, belief, ...topicsOf(index, belief) }));
  });
  messages.askKept.handle(async (url) => {
    const row = await findLinkOfPage(url);
    return row && isHeld(row) ? row : undefined;
  });
}

async function sorted(part: messages.FilePart): Promise<Catalogue> {
  if (!("bookmarks" in part)) return part;
  const options = { nounPhrasesOf: await tagger.load(), pause };
  return catalogueOfLinks(
    (await sortBookmarks(await currentIndex(), part.bookmarks, options)).map(linkOfBookmark),
  );
}

import { applyChanges } from "../../../catalogue/own-folders/apply-changes.ts";
import type { ChangeHistory, OnProgress } from "../../../catalogue/own-folders/change-record.ts";
import { proposeArranging, proposeFiling } from "../../../catalogue/own-folders/proposals.ts";
import { undoChanges } from "../../../catalogue/own-folders/undo-changes.ts";
import { pause } from "../../runtime/pause.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { changeUserData, userDatabase as db } from "../../storage/user/database.ts";
import { browserStore } from "./browser-store.ts";
import { folderForPage } from "./folder-for-page.ts";
import * as messages from "./messages.ts";

const history: ChangeHistory = {
  read: () => db.bookmarkChanges.toArray(),
  write: (records, droppedIds = []) =>
    changeUserData(async () => {
      await db.bookmarkChanges.bulkPut(records);
      await db.bookmarkChanges.bulkDelete(droppedIds);
    }),
};

let progress: messages.Progress | undefined;

export default function register(): void {
  messages.askProposals.handle(({ texts, ...sorting }) =>
    alone("Sorting", async (onProgress) => {
      const [index, tree] = await Promise.all([currentIndex(), browserStore.read()]);
      const options = { texts, onProgress, pause };
      return sorting.kind === "file"
        ? proposeFiling(index, tree, sorting.sourceIds, options)
        : proposeArranging(index, tree, sorting, options);
    }),
  );
  messages.askApply.handle((changes) =>
    alone("Changing your bookmarks", (onProgress) =>
      applyChanges(browserStore, history, changes, onProgress),
    ),
  );
  messages.askUndo.handle((id) =>
    alone("Undoing", async (onProgress) => {
      const newest = await db.bookmarkChanges.toCollection().lastKey();
      if (newest !== id) throw new Error("Another tab has changed what there is to undo.");
      return undoChanges(browserStore, history, onProgress);
    }),
  );
  messages.askProgress.handle(() => progress);
  messages.askFolderForPage.handle(folderForPage);
  messages.addBookmark.handle(browserStore.create);
  messages.removeBookmark.handle(browserStore.remove);
}

/** Two runs at once would each change the tree under the other. */
async function alone<Result>(
  doing: string,
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  if (progress) throw new Error("Clew is still busy with your bookmarks. Try again when it has finished.");
  progress = { doing };
  try {
    return await work((done, total) => {
      progress = { doing, done, total };
    });
  } finally {
    progress = undefined;
  }
}

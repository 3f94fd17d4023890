import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { Icon } from "../../views/icon.tsx";
import type { ActionProps } from "../../views/popup-action.ts";
import { useReply } from "../../views/use-reply.ts";
import { addBookmark, askFolderForPage, removeBookmark } from "./messages.ts";
import { mayUseBookmarks } from "./permission.ts";

/** It shows only once the user has let Clew use the bookmarks, and a folder suits the page. */
export function BookmarkAction({ tab }: ActionProps): JSX.Element | null {
  const { value: folder } = useReply(
    async () => (!tab.incognito && (await mayUseBookmarks()) ? askFolderForPage.send(tab) : undefined),
    [tab.url],
  );
  const [{ addedId, error }, setState] = useState<{ addedId?: string; error?: string }>({});
  if (!folder) return null;

  async function toggle(parentId: string): Promise<{ addedId?: string }> {
    if (!addedId) return { addedId: await addBookmark.send({ parentId, title: tab.title, url: tab.url }) };
    await removeBookmark.send(addedId);
    return {};
  }
  const isThere = folder.holdsPage || addedId !== undefined;

  return (
    // It comes late, so it takes a row above the other buttons, which then stay under the pointer.
    <div class="panel above row">
      <button
        type="button"
        class="elastic bookmark"
        title={addedId ? "Click again to remove the bookmark" : folder.names.join(" › ")}
        aria-live="polite"
        disabled={folder.holdsPage}
        onClick={() =>
          toggle(folder.id).then(setState, ({ message }: Error) => setState({ addedId, error: message }))
        }
      >
        {isThere && <Icon name="done" />}
        <span>
          {isThere ? "Bookmarked" : "Bookmark"} in <bdi>{folder.names.at(-1)}</bdi>
        </span>
      </button>
      <ErrorNotice error={error} />
    </div>
  );
}

import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import type { BookmarkTree } from "../../../catalogue/own-folders/bookmark-tree.ts";
import { type Reply, useReply } from "../../views/use-reply.ts";
import { browserStore } from "./browser-store.ts";

/** Changes come in runs, and the tree is read once after the last. */
const QUIET_MS = 200;

/** The browser's bookmarks, read again whenever they change. */
export function useTree(): Reply<BookmarkTree> {
  const [changedAt, setChangedAt] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function onChange(): void {
      clearTimeout(timer);
      timer = setTimeout(() => setChangedAt(Date.now()), QUIET_MS);
    }
    const { onCreated, onChanged, onMoved, onRemoved } = browser.bookmarks;
    const events = [onCreated, onChanged, onMoved, onRemoved];
    for (const event of events) event.addListener(onChange);
    return () => {
      clearTimeout(timer);
      for (const event of events) event.removeListener(onChange);
    };
  }, []);
  return useReply(browserStore.read, [changedAt]);
}

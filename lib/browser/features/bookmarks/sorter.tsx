import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { WebBookmark } from "../../../catalogue/own-folders/bookmark-tree.ts";
import type { Change, Outcome } from "../../../catalogue/own-folders/change-record.ts";
import { countOf } from "../../../core/text/count.ts";
import { userDatabase as db } from "../../storage/user/database.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useLive } from "../../views/use-live.ts";
import { browserStore } from "./browser-store.ts";
import { askApply, askUndo, type Progress, type Sorting } from "./messages.ts";
import { PreviewList } from "./preview-list.tsx";
import { type Preview, previewDead, previewDuplicates, previewSorting } from "./previews.ts";
import { type PageReading, readableUrls, readPages } from "./read-pages.ts";
import { TaskList } from "./task-list.tsx";
import { UndoNotice } from "./undo-notice.tsx";
import { useTree } from "./use-tree.ts";
import { useWork } from "./use-work.ts";

/** The tab, once Clew may use the bookmarks: choose a task, look through its preview, accept, undo. */
export function Sorter(): JSX.Element {
  const { value: tree, error: treeError } = useTree();
  const { progress, error, run } = useWork();
  const isBusy = progress !== undefined;
  const last = useLive(() => db.bookmarkChanges.toCollection().last(), [isBusy]);
  const [preview, setPreview] = useState<Preview>();
  const [news, setNews] = useState("");
  const [reading, setReading] = useState<AbortController>();
  /** What was read of pages lasts as long as this view, and is never stored. */
  const readings = useRef(new Map<string, PageReading>()).current;
  useEffect(() => () => reading?.abort(), [reading]);

  /** Reads these pages, if there are any, and then shows a preview. */
  const show = (urls: string[], make: () => Promise<Preview>): void =>
    run(async (report) => {
      const controller = new AbortController();
      setNews("");
      if (urls.length > 0) setReading(controller);
      const read = await readPages(urls, controller.signal, report).finally(() => setReading(undefined));
      for (const [url, each] of read) readings.set(url, each);
      setPreview(await make());
    });
  const sort = (sorting: Sorting, urls: string[] = []): void =>
    show(urls, async () => previewSorting(await browserStore.read(), sorting, readings));
  const findDuplicates = (): void => show([], async () => previewDuplicates(await browserStore.read()));
  const findDead = (bookmarks: WebBookmark[]): void =>
    show(readableUrls(bookmarks), async () => previewDead(bookmarks, readings));
  const accept = (changes: Change[]): void =>
    run(async () => {
      setPreview(undefined);
      setNews(leftAloneIn(await askApply.send(changes), "the preview"));
    });
  const undo = (id: number): void =>
    run(async () => {
      const outcome = await askUndo.send(id);
      setNews(
        `Undone: ${countOf(outcome.done, "bookmark is", "bookmarks are")} back. ${leftAloneIn(outcome, "then")}`,
      );
    });

  const { value: record } = last;
  const unread = preview?.unread;
  return (
    <>
      <ErrorNotice error={error ?? treeError ?? last.error} />
      <p role="status">{!isBusy && news}</p>
      {progress && <ProgressBar progress={progress} onStop={reading && (() => reading.abort())} />}
      {!isBusy && !preview && record && <UndoNotice record={record} onUndo={() => undo(record.id)} />}
      {tree && (
        <div hidden={isBusy || preview !== undefined}>
          <TaskList tree={tree} onSort={sort} onFindDuplicates={findDuplicates} onFindDead={findDead} />
        </div>
      )}
      {tree && !isBusy && preview && (
        <PreviewList
          tree={tree}
          preview={preview}
          onChange={(groups) => setPreview({ ...preview, groups })}
          onAccept={accept}
          onCancel={() => setPreview(undefined)}
        >
          {unread && (
            <p class="notice row unread">
              <span>Some titles say too little. Clew can place more if it reads the pages.</span>
              <button type="button" onClick={() => sort(unread.sorting, unread.urls)}>
                Read {countOf(unread.urls.length, "page")}
              </button>
            </p>
          )}
        </PreviewList>
      )}
    </>
  );
}

function leftAloneIn({ leftAlone }: Outcome, since: string): string {
  if (leftAlone === 0) return "";
  return `Clew left ${countOf(leftAlone, "bookmark")} alone that had changed since ${since}.`;
}

function ProgressBar({ progress, onStop }: { progress: Progress; onStop?(): void }): JSX.Element {
  const { doing, done = 0, total } = progress;
  return (
    <div class="progress">
      <span>
        {total ? `${doing}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : `${doing}…`}
      </span>
      <progress aria-label={doing} {...(total && { value: done, max: total })} />
      {onStop && (
        <button type="button" onClick={onStop}>
          Stop
        </button>
      )}
    </div>
  );
}

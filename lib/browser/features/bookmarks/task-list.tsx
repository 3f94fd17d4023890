import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BookmarkTree, WebBookmark } from "../../../catalogue/own-folders/bookmark-tree.ts";
import { folderLabel } from "./labels.ts";
import type { Sorting } from "./messages.ts";

interface Props {
  tree: BookmarkTree;
  onSort(sorting: Sorting): void;
  onFindDuplicates(): void;
  onFindDead(bookmarks: WebBookmark[]): void;
}

/** The four things that Clew can do with the browser's bookmarks. */
export function TaskList({ tree, onSort, onFindDuplicates, onFindDead }: Props): JSX.Element {
  const folders = useMemo(() => choicesIn(tree), [tree]);
  const rootIds = tree.roots.map(({ id }) => id);
  const loose = rootIds.flatMap((id) => tree.bookmarksIn(id)).length;
  const fullest = folders.toSorted((a, b) => b.own - a.own)[0];
  const optionsBy = (count: "own" | "all"): JSX.Element[] =>
    folders
      .filter((folder) => folder[count] > 0)
      .map((folder) => (
        <option key={folder.id} value={folder.id}>
          {folder.label} ({folder[count].toLocaleString("en")})
        </option>
      ));
  const [includesSubfolders, setIncludesSubfolders] = useState(false);
  if (!fullest) return <p>This browser has no bookmarks of web pages yet.</p>;

  return (
    <div class="tasks">
      <Task
        name="file"
        heading="File loose bookmarks"
        about="Moves them into your own folders, going by what those hold already."
        isFirst
        onStart={(id) => onSort({ kind: "file", sourceIds: id ? [id] : rootIds })}
      >
        <select name="folder" aria-label="Bookmarks to file">
          <option value="">All that are in no folder ({loose.toLocaleString("en")})</option>
          {optionsBy("own")}
        </select>
      </Task>
      <Task
        name="arrange"
        heading="Arrange a folder by topic"
        about="Divides a full folder into new ones, such as Cooking and Travel."
        onStart={(folderId) => onSort({ kind: "arrange", folderId, includesSubfolders })}
      >
        <select name="folder" aria-label="Folder to arrange">
          {[fullest, ...folders.filter((each) => each !== fullest)].map(({ id, label, own, all }) => (
            <option key={id} value={id}>
              {label} ({(includesSubfolders ? all : own).toLocaleString("en")})
            </option>
          ))}
        </select>
        <label>
          <input
            type="checkbox"
            onChange={({ currentTarget }) => setIncludesSubfolders(currentTarget.checked)}
          />{" "}
          Also those in its subfolders
        </label>
      </Task>
      <Task
        name="duplicates"
        heading="Find duplicates"
        about="Lists the pages that you have bookmarked more than once."
        button="Find"
        onStart={onFindDuplicates}
      />
      <Task
        name="dead"
        heading="Find dead links"
        about="Visits each page once, without cookies. The browser asks you first."
        button="Read the pages"
        onStart={(id) => onFindDead(tree.bookmarksBelow(id || undefined))}
      >
        <select name="folder" aria-label="Bookmarks to check">
          <option value="">All bookmarks ({tree.bookmarksBelow().length.toLocaleString("en")})</option>
          {optionsBy("all")}
        </select>
      </Task>
    </div>
  );
}

/** The folders with any bookmarks, and how many lie directly in each and how many in all. */
function choicesIn(tree: BookmarkTree): { id: string; label: string; own: number; all: number }[] {
  return tree
    .folders()
    .map(({ id }) => ({
      id,
      label: folderLabel(tree, id),
      own: tree.bookmarksIn(id).length,
      all: tree.bookmarksBelow(id).length,
    }))
    .filter(({ all }) => all > 0);
}

interface TaskProps {
  name: string;
  heading: string;
  about: string;
  button?: string;
  isFirst?: boolean;
  onStart(folderId: string): void;
  children?: ComponentChildren;
}

function Task({
  name,
  heading,
  about,
  button = "Preview",
  isFirst,
  onStart,
  children,
}: TaskProps): JSX.Element {
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onStart(String(new FormData(event.currentTarget).get("folder") ?? ""));
  }
  return (
    <form class="card" name={name} aria-label={heading} onSubmit={submit}>
      <div>
        <h2>{heading}</h2>
        <p class="muted">{about}</p>
      </div>
      <div class="fields">{children}</div>
      <button type="submit" class={isFirst ? "primary" : undefined}>
        {button}
      </button>
    </form>
  );
}

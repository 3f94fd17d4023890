import type { JSX } from "preact";
import type { BookmarkTree } from "../../../catalogue/own-folders/bookmark-tree.ts";
import { SiteLink } from "../../views/site-link.tsx";
import { folderLabel, targetLabel } from "./labels.ts";
import type { Row } from "./rows.ts";

interface Props {
  tree: BookmarkTree;
  row: Row;
  onChange(row: Row): void;
  onKeep(): void;
}

export function PreviewRow({ tree, row, onChange, onKeep }: Props): JSX.Element {
  const { bookmark, change, isTicked, targets = [], reason } = row;
  const name = bookmark.title || bookmark.url;
  const choose = (place: number): void =>
    onChange({ ...row, isTicked: true, change: { kind: "move", bookmark, target: targets[place] } });

  return (
    <li data-url={bookmark.url}>
      <input
        type="checkbox"
        aria-label={`${change?.kind === "delete" ? "Delete" : "Move"} ${name}`}
        checked={isTicked}
        disabled={!change}
        onChange={({ currentTarget }) => onChange({ ...row, isTicked: currentTarget.checked })}
      />
      <div class="link">
        <SiteLink url={bookmark.url} title={bookmark.title} />
      </div>
      {change?.kind === "move" && (targets.length > 1 || !isTicked) && (
        <select
          aria-label={`Folder for ${name}`}
          value={targets.indexOf(change.target)}
          onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {targets.map((target, place) => (
            <option key={target} value={place}>
              {targetLabel(tree, target)}
            </option>
          ))}
        </select>
      )}
      {change?.kind === "delete" && (
        <div>
          In {folderLabel(tree, bookmark.parentId)}
          <div class="muted">
            <small>
              {change.twin ? `The copy in ${folderLabel(tree, change.twin.parentId)} stays.` : reason}
            </small>
          </div>
        </div>
      )}
      {change?.kind === "delete" && change.twin && (
        <button type="button" onClick={onKeep}>
          Keep this one
        </button>
      )}
    </li>
  );
}

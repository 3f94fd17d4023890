import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { BookmarkTree } from "../../../catalogue/own-folders/bookmark-tree.ts";
import type { Change } from "../../../catalogue/own-folders/change-record.ts";
import { countOf } from "../../../core/text/count.ts";
import { PreviewRow } from "./preview-row.tsx";
import type { Preview } from "./previews.ts";
import { type Group, keepInstead, type Row, tickedChanges } from "./rows.ts";

/** A longer preview begins with its folders closed, and a longer folder is drawn in steps. */
const ROWS_AT_ONCE = 100;

interface Props {
  tree: BookmarkTree;
  preview: Preview;
  onChange(groups: Group[]): void;
  onAccept(changes: Change[]): void;
  onCancel(): void;
  children: ComponentChildren;
}

export function PreviewList({ tree, preview, onChange, onAccept, onCancel, children }: Props): JSX.Element {
  const { action, summary, groups } = preview;
  const changes = tickedChanges(groups);
  const isShort = groups.length === 1 || groups.flatMap(({ rows }) => rows).length <= ROWS_AT_ONCE;
  return (
    <section class="preview" aria-label="Preview">
      <div class="row decision">
        <h2>{summary}</h2>
        {groups.length > 0 && (
          <button
            type="button"
            class="primary"
            disabled={changes.length === 0}
            onClick={() => onAccept(changes)}
          >
            {action} {countOf(changes.length, "bookmark")}
          </button>
        )}
        <button type="button" onClick={onCancel}>
          {groups.length > 0 ? "Cancel" : "Back"}
        </button>
      </div>
      {children}
      {groups.map((group, place) => (
        <GroupList
          key={group.heading}
          tree={tree}
          group={group}
          beginsOpen={isShort}
          onChange={(rows) => onChange(groups.with(place, { ...group, rows }))}
        />
      ))}
    </section>
  );
}

interface GroupProps {
  tree: BookmarkTree;
  group: Group;
  beginsOpen: boolean;
  onChange(rows: Row[]): void;
}

function GroupList({
  tree,
  group: { heading, rows, isAside },
  beginsOpen,
  onChange,
}: GroupProps): JSX.Element {
  const [shown, setShown] = useState(beginsOpen ? ROWS_AT_ONCE : 0);
  const ticked = rows.filter(({ isTicked }) => isTicked).length;
  return (
    <div class="group">
      <div class="row">
        <input
          type="checkbox"
          aria-label={`All in ${heading}`}
          checked={ticked === rows.length}
          indeterminate={ticked > 0 && ticked < rows.length}
          disabled={isAside}
          onChange={({ currentTarget }) =>
            onChange(rows.map((row) => ({ ...row, isTicked: currentTarget.checked })))
          }
        />
        <button
          type="button"
          class="quiet"
          aria-expanded={shown > 0}
          onClick={() => setShown(shown ? 0 : ROWS_AT_ONCE)}
        >
          <strong>{heading}</strong> {rows.length.toLocaleString("en")}
        </button>
      </div>
      <ul>
        {rows.slice(0, shown).map((row, place) => (
          <PreviewRow
            key={row.bookmark.id}
            tree={tree}
            row={row}
            onChange={(changed) => onChange(rows.with(place, changed))}
            onKeep={() => onChange(keepInstead(rows, row))}
          />
        ))}
      </ul>
      {shown > 0 && shown < rows.length && (
        <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
          Show more ({(rows.length - shown).toLocaleString("en")} left)
        </button>
      )}
    </div>
  );
}

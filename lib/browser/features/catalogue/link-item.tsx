import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isHeld } from "../../../catalogue/links/link.ts";
import { openableUrl } from "../../../catalogue/links/openable-url.ts";
import { countOf } from "../../../core/text/count.ts";
import type { LinkRow } from "../../storage/user/rows.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { Confidence } from "../../views/suggestion-list.tsx";
import { type LinkActions, LinkDetails } from "./link-details.tsx";

interface Props extends LinkActions {
  row: LinkRow;
  /** Its categories, cut and folded. */
  folders: string[];
  byLanguage?: boolean;
  isSelected: boolean;
  /** With Shift, all since the last one follow. */
  onToggle(withShift: boolean): void;
}

export function LinkItem({ row, folders, isSelected, onToggle, ...actions }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const name = row.title || row.url;
  return (
    <li class="link" data-key={row.key}>
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        checked={isSelected}
        onClick={(event) => onToggle(event.shiftKey)}
      />
      <div class="name">
        <a href={openableUrl(row.url)} title={name} target="_blank" rel="noreferrer">
          <bdi>{name}</bdi>
        </a>
        <div class="about">
          <div class="place">
            {folders.map((folder, place) => [
              place > 0 && " and ",
              folder ? (
                <Breadcrumb key={folder} path={folder} />
              ) : (
                <span key="" class="muted">
                  No category
                </span>
              ),
            ])}
            {row.isDoubtful && <span class="doubt">{isHeld(row) ? "to review" : "unsure"}</span>}
          </div>
          <small class="muted">
            {row.bookmarks.length > 1 && `${countOf(row.bookmarks.length, "bookmark")} · `}
            {row.url}
          </small>
        </div>
      </div>
      <small class="muted" title="How many independent sites link to it">
        {row.sites > 0 && countOf(row.sites, "site")}
      </small>
      <div>
        {row.choice?.category ? (
          <small>{row.choice.kind}</small>
        ) : (
          row.category && <Confidence chance={row.confidence} />
        )}
      </div>
      <button
        type="button"
        class="icon twisty"
        aria-label={`Details of ${name}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && <LinkDetails row={row} {...actions} />}
    </li>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { countOf } from "../../../core/text/count.ts";
import type { Edit } from "../../storage/user/database.ts";
import type { LinkRow } from "../../storage/user/rows.ts";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { Dialog } from "../../views/dialog.tsx";
import { likelyCategoriesOf } from "./link-details.tsx";
import type { TickedLinks } from "./use-selection.ts";

/** The picker starts with the likely categories of this many selected links. */
const SHORTLISTED_LINKS = 2;

interface Props {
  rows: LinkRow[];
  selection: TickedLinks;
  /** What stands beside the box while nothing is selected. */
  summary: string;
  /** Missing if `rows` are all there is. */
  onSelectAll?(): void;
  onEdit(edit: Edit): void;
  /** Why the last edit left some links alone. */
  remark?: string;
  children: ComponentChildren;
}

export function SelectionBar(props: Props): JSX.Element {
  const { rows, selection, summary, onSelectAll, onEdit, remark, children } = props;
  const [isPicking, setPicking] = useState(false);
  const { size } = selection.keys;
  const selected = rows.filter(({ key }) => selection.keys.has(key));
  const isWhole = size > 0 && selected.length === rows.length;
  const likely = (): string[] =>
    selected
      .slice(0, SHORTLISTED_LINKS)
      .flatMap((row) => likelyCategoriesOf(row))
      .map(({ path }) => path);

  return (
    <div class="selection-bar row">
      <input
        type="checkbox"
        aria-label="Select the shown links"
        checked={isWhole}
        indeterminate={size > 0 && !isWhole}
        onClick={() => selection.set(isWhole ? [] : rows.map(({ key }) => key))}
      />
      <span class="summary" role="status">
        {size > 0 ? `${size.toLocaleString("en")} selected` : summary}
      </span>
      {isWhole && size === rows.length && onSelectAll && (
        <button type="button" class="quiet" onClick={onSelectAll}>
          Select the rest too
        </button>
      )}
      {children}
      <button
        type="button"
        disabled={size === 0}
        title="Keep them where they are"
        onClick={() => onEdit({ kind: "accept" })}
      >
        Accept
      </button>
      <button type="button" disabled={size === 0} onClick={() => setPicking(true)}>
        Move…
      </button>
      <button type="button" class="danger" disabled={size === 0} onClick={() => onEdit({ kind: "delete" })}>
        Delete
      </button>
      {remark && (
        <p class="remark" role="status">
          {remark}
        </p>
      )}
      {isPicking && (
        <Dialog title={`Move ${countOf(size, "link")}`} onClose={() => setPicking(false)}>
          <CategoryPicker
            label="Move to"
            allowsNew
            shortlist={[...new Set(likely())]}
            onPick={(category) => {
              setPicking(false);
              onEdit({ kind: "move", category });
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

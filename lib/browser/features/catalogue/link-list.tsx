import "./links.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Folder } from "../../../catalogue/links/folders.ts";
import { countOf } from "../../../core/text/count.ts";
import { routeTo } from "../../runtime/own-page.ts";
import type { Edit } from "../../storage/user/database.ts";
import { findKeys, findLinks, type Scope } from "../../storage/user/search.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useLive } from "../../views/use-live.ts";
import { ForgetDialog } from "./erase-dialogs.tsx";
import { LinkItem } from "./link-item.tsx";
import { askEdit } from "./messages.ts";
import type { Run } from "./notices.tsx";
import { SelectionBar } from "./selection-bar.tsx";
import { useSelection } from "./use-selection.ts";

const LINKS_AT_ONCE = 50;

interface Props {
  scope: Scope;
  /** How many links the scope has, the query aside. */
  total: number;
  top: Folder;
  byLanguage?: boolean;
  lastEdit: ComponentChildren;
  run: Run;
}

/** Give it a `key` that changes with the scope, so that no hidden link stays selected. */
export function LinkList({ scope, total, top, byLanguage, lastEdit, run }: Props): JSX.Element {
  const [limit, setLimit] = useState(LINKS_AT_ONCE);
  const [siteToForget, setSiteToForget] = useState<string>();
  const [skipped, setSkipped] = useState(0);
  const { value: found, error } = useLive((signal) => findLinks(scope, limit + 1, signal), [limit]);
  const rows = found?.slice(0, limit) ?? [];
  const hasMore = rows.length < (found?.length ?? 0);
  const selection = useSelection(rows.map(({ key }) => key));

  const edit = (keys: string[], edit: Edit): Promise<void> =>
    run(async () => {
      setSkipped(await askEdit.send({ keys, edit }));
      selection.set([]);
    });
  const matches = found
    ? `${hasMore ? "More than " : ""}${countOf(rows.length, "match", "matches")}`
    : "Searching…";

  return (
    <div aria-busy={!found && !error}>
      <SelectionBar
        rows={rows}
        selection={selection}
        summary={scope.query ? matches : countOf(total, "link")}
        onSelectAll={hasMore ? () => run(async () => selection.set(await findKeys(scope))) : undefined}
        onEdit={(each) => edit([...selection.keys], each)}
        remark={skipped > 0 ? whySkipped(skipped) : undefined}
      >
        {lastEdit}
      </SelectionBar>
      <ErrorNotice error={error} />
      {found?.length === 0 && (
        <p class="nothing muted">
          {whyEmpty(scope)}{" "}
          {scope.query && isPartial(scope) && <a href={routeTo("catalogue")}>Search all links</a>}
        </p>
      )}
      <ol class="links" aria-label="Links">
        {rows.map((row) => (
          <LinkItem
            key={row.key}
            row={row}
            folders={[...new Set([row.category, ...(row.alsoIn ?? [])].map((path) => top.folderOf(path)))]}
            byLanguage={byLanguage}
            isSelected={selection.keys.has(row.key)}
            onToggle={(withShift) => selection.toggle(row.key, withShift)}
            onMove={(key, category) => edit([key], { kind: "move", category })}
            onForget={setSiteToForget}
          />
        ))}
      </ol>
      {hasMore && (
        <button type="button" onClick={() => setLimit(limit + LINKS_AT_ONCE)}>
          Show more
        </button>
      )}
      {siteToForget && (
        <ForgetDialog site={siteToForget} run={run} onClose={() => setSiteToForget(undefined)} />
      )}
    </div>
  );
}

function whySkipped(count: number): string {
  const them = count === 1 ? "it" : "them";
  return `Skipped ${countOf(count, "link")} without a category to accept. Use Move… to file ${them}.`;
}

function isPartial({ within, doubtful, isUnfiled }: Scope): boolean {
  return Boolean(within || doubtful || isUnfiled);
}

function whyEmpty({ query, doubtful }: Scope): string {
  if (query) return "No link here has all of these words.";
  return doubtful ? "Nothing to review." : "There are no links here.";
}

import "./catalogue.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { Folder, type Folding } from "../../../catalogue/links/folders.ts";
import { isWithin } from "../../../core/tree/path.ts";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useLive } from "../../views/use-live.ts";
import { FileButtons } from "./file-buttons.tsx";
import { FolderTree } from "./folder-tree.tsx";
import { FoldingFields } from "./folding-fields.tsx";
import { LinkList } from "./link-list.tsx";
import { listsOf } from "./lists.ts";
import { saveFolding } from "./messages.ts";
import { LastEdit, Notices, type Run, type TaskReport } from "./notices.tsx";
import { OtherBookmarks } from "./other-bookmarks.tsx";
import { type Overview, readOverview } from "./overview.ts";

/** Firefox gives an extension's page no storage there. */
const IN_PRIVATE_WINDOW =
  "A private window cannot show your catalogue. Open this page in an ordinary window.";

function View({ detail }: { detail: string }): JSX.Element {
  const [outcome, setOutcome] = useState<TaskReport>();
  const [running, setRunning] = useState(0);
  const { value: overview, error } = useLive(readOverview, [running]);

  const run: Run = async (task) => {
    setOutcome(undefined);
    setRunning((count) => count + 1);
    const result = await task().catch(({ message }: Error) => ({ text: message, isError: true }));
    if (result) setOutcome(result as TaskReport);
    setRunning((count) => count - 1);
  };

  return (
    <div class={running > 0 ? "catalogue working" : "catalogue"}>
      <ErrorNotice error={error && browser.extension.inIncognitoContext ? IN_PRIVATE_WINDOW : error} />
      <Notices overview={overview} outcome={outcome} run={run} />
      {/* The key clears the search when the catalogue empties, or it would hide the next import. */}
      {overview && (
        <Contents key={overview.tallies.length === 0} overview={overview} shown={detail} run={run} />
      )}
    </div>
  );
}

function Contents({ overview, shown, run }: { overview: Overview; shown: string; run: Run }): JSX.Element {
  const { tallies } = overview;
  const [query, setQuery] = useState("");
  const [folding, setFolding] = useState(overview.folding);
  const top = useMemo(() => new Folder(tallies, folding), [tallies, folding]);
  const lists = listsOf(overview);
  const list = lists.find(({ route }) => route === shown);
  const scope = { ...(list?.scope ?? { within: shown }), query: query.trim() };
  const total =
    list?.count ??
    tallies.reduce((sum, [category, links]) => sum + (isWithin(category, shown) ? links : 0), 0);
  const lastEdit = <LastEdit overview={overview} run={run} />;
  const isEmpty = tallies.length === 0;

  function fold(next: Folding): void {
    setFolding(next);
    run(() => saveFolding.send(next));
  }

  return (
    <>
      <div class="toolbar row">
        <input
          type="search"
          aria-label="Search the links"
          placeholder="Search titles, addresses, tags and the words around links"
          disabled={isEmpty}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <FileButtons folding={folding} run={run} />
      </div>
      <p class="caution muted">
        The catalogue lives only in this browser, and uninstalling Clew erases it. Export it as JSON to keep a
        copy. <a href={routeTo("bookmarks")}>Sort this browser's bookmarks</a>
      </p>
      <OtherBookmarks />
      {isEmpty ? (
        <>
          {lastEdit}
          <Invitation />
        </>
      ) : (
        <div class="columns">
          <div>
            <FolderTree top={top} lists={lists} shown={shown} />
            <FoldingFields folding={folding} onChange={fold} />
          </div>
          <section>
            <h2>{list?.name ?? <Breadcrumb path={shown} hrefOf={(path) => routeTo("catalogue", path)} />}</h2>
            <LinkList
              key={JSON.stringify(scope)}
              scope={scope}
              total={total}
              byLanguage={overview.folding.byLanguage}
              lastEdit={lastEdit}
              top={top}
              run={run}
            />
          </section>
        </div>
      )}
    </>
  );
}

function Invitation(): JSX.Element {
  return (
    <section class="invitation card">
      <h2>Your own directory starts here</h2>
      <ul>
        <li>
          <strong>Import</strong> a bookmarks file, a spreadsheet or a list of URLs, and Clew sorts them. Or{" "}
          <a href={routeTo("bookmarks")}>sort this browser's bookmarks</a> where they are.
        </li>
        <li>
          <strong>Keep</strong> any page from Clew's popup.
        </li>
        <li>
          <strong>Browse.</strong> Clew files the links on the pages where you let it{" "}
          <a href={routeTo("gather")}>gather</a>.
        </li>
      </ul>
    </section>
  );
}

export default { title: "Catalogue", View } satisfies Tab;

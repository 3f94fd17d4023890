import "./corrections.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countOf } from "../../../core/text/count.ts";
import type { Tab } from "../../runtime/own-page.ts";
import { download } from "../../views/download.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useReply } from "../../views/use-reply.ts";
import type { PageCorrection } from "./correction.ts";
import { CorrectionTable } from "./correction-table.tsx";
import { correctionsCsv, correctionsJson } from "./export.ts";
import { listCorrections, restoreCorrection, undoCorrection } from "./messages.ts";

function View(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [undone, setUndone] = useState<PageCorrection>();
  const [failure, setFailure] = useState<string>();
  const { value: corrections, error = failure } = useReply(() => listCorrections.send(), [changes]);
  const reload = (): void => setChanges((count) => count + 1);
  // Corrections are made in other tabs.
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);

  async function change(sent: Promise<void>, nowUndone?: PageCorrection): Promise<void> {
    try {
      await sent;
      setUndone(nowUndone);
      setFailure(undefined);
    } catch (cause) {
      setFailure((cause as Error).message);
    }
    reload();
  }

  return (
    <div class="corrections">
      <p class="muted">
        When Clew is wrong, choose “Correct…” in its popup or pick a category in the form assistant. Clew
        remembers it for that address and learns the page's keywords, so that similar pages follow.
      </p>
      <ErrorNotice error={error} />
      <div role="status">
        {undone && (
          <p class="notice row">
            Undid the correction of {undone.title || undone.url || "an entry"}.
            <button type="button" onClick={() => change(restoreCorrection.send(undone))}>
              Redo
            </button>
          </p>
        )}
      </div>
      {corrections?.length === 0 && <p class="card">No corrections yet.</p>}
      {corrections && corrections.length > 0 && (
        <>
          <div class="row">
            <h2>{countOf(corrections.length, "correction")}</h2>
            <button
              type="button"
              onClick={() => download("clew-corrections.csv", correctionsCsv(corrections), "text/csv")}
            >
              Export CSV
            </button>
            <button
              type="button"
              title="The catalogue's Import reads this file back"
              onClick={() =>
                download("clew-corrections.json", correctionsJson(corrections), "application/json")
              }
            >
              Export JSON
            </button>
          </div>
          <CorrectionTable
            corrections={corrections}
            onUndo={(correction) => change(undoCorrection.send(correction.key), correction)}
          />
        </>
      )}
    </div>
  );
}

export default { title: "Corrections", View } satisfies Tab;

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countOf } from "../../../core/text/count.ts";
import { readable } from "../../../core/tree/path.ts";
import { Dialog } from "../../views/dialog.tsx";
import { download } from "../../views/download.ts";
import type { Queue } from "./queue.ts";
import { isUnread, misplacedFirst, queueCsv, type Row } from "./row.ts";

export function Toolbar({ queue }: { queue: Queue }): JSX.Element {
  const { rows, progress } = queue.state;
  const [isClearing, setIsClearing] = useState(false);
  const { category } = rows[0].entry;
  const isOneCategory = category !== "" && rows.every(({ entry }) => entry.category === category);
  const exportCsv = (): void => download("clew-queue.csv", queueCsv(misplacedFirst(rows)), "text/csv");
  return (
    <section class="toolbar">
      <div class="row">
        <div>
          <h2>
            {countOf(rows.length, "entry", "entries")}
            {isOneCategory && ` in ${readable(category)}`}
          </h2>
          <p class="muted" role="status">
            {progress ? `${progress.activity}…` : summaryOf(rows)}
          </p>
        </div>
        {!progress && rows.some(({ review }) => !review) && (
          <button type="button" onClick={() => queue.resume()}>
            Check the rest
          </button>
        )}
        <button
          type="button"
          disabled={progress !== undefined || !rows.some(isUnread)}
          onClick={() => queue.readSites()}
        >
          Read these sites
        </button>
        <button type="button" onClick={exportCsv}>
          Export CSV
        </button>
        <button type="button" onClick={() => setIsClearing(true)}>
          Clear…
        </button>
      </div>
      {isClearing && (
        <Dialog
          title="Clear the queue?"
          action={{ label: "Clear the queue", isDangerous: true, onClick: () => queue.clear() }}
          onClose={() => setIsClearing(false)}
        >
          <p>
            This removes {countOf(rows.length, "entry", "entries")}, with all that Clew found. It cannot be
            undone. To keep a copy, choose Export CSV first.
          </p>
        </Dialog>
      )}
      {progress && (
        <div class="progress">
          <progress aria-label={progress.activity} value={progress.done} max={progress.total} />
          {progress.done} of {progress.total}
          <button type="button" onClick={() => queue.stop()}>
            Stop
          </button>
        </div>
      )}
    </section>
  );
}

function summaryOf(rows: Row[]): string {
  const counts: [string, (row: Row) => boolean][] = [
    ["probably misplaced", ({ review }) => review?.fit?.verdict === "no"],
    ["repeated", ({ duplicateOf }) => duplicateOf !== undefined],
    ["not checked", ({ review }) => !review],
    ["read", (row) => !isUnread(row)],
    ["dead", ({ reading }) => reading?.state === "dead"],
    ["parked", ({ reading }) => reading?.state === "parked"],
    ["moved", ({ reading }) => reading?.state === "moved"],
    ["could not be read", ({ reading }) => reading?.state === "unchecked"],
  ];
  const parts = counts.flatMap(([label, isCounted]) => {
    const count = rows.filter(isCounted).length;
    return count > 0 ? `${count.toLocaleString("en")} ${label}` : [];
  });
  return parts.join(" · ") || "All checked.";
}

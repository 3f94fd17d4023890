import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { countOf } from "../../../core/text/count.ts";
import { Dialog } from "../../views/dialog.tsx";
import { download } from "../../views/download.ts";
import { queueCsv } from "./csv.ts";
import { ORDERS, type Order } from "./findings.ts";
import { KeyButton } from "./keys.tsx";
import type { Queue } from "./queue.ts";
import { isUnchecked, isUnread, type Row } from "./row.ts";

type Counts = Record<"decided" | "unchecked" | "unread" | "read" | "unclear" | "teaching", number>;

/** How far the work has come, and what can be done with the whole queue. */
export function Toolbar({ queue, order }: { queue: Queue; order: Order }): JSX.Element {
  const { rows, progress } = queue.state;
  const [isClearing, setIsClearing] = useState(false);
  const counts = useMemo(() => countsOf(rows), [rows]);
  const { decided, unchecked, unread, teaching } = counts;
  const [done, all] = [decided, rows.length].map((count) => count.toLocaleString("en"));
  const isDone = decided === rows.length;
  const exportCsv = (): void => download("clew-queue.csv", queueCsv(ORDERS[order](rows)), "text/csv");
  return (
    <section class="row toolbar" aria-label="Progress">
      <h2>{isDone ? `All ${all} decided` : `${done} of ${all} decided`}</h2>
      <progress aria-label="Decided" value={decided} max={rows.length} />
      <p class="muted" role="status">
        {progress ? `${progress.activity}…` : statusOf(counts)}
      </p>
      {progress && (
        <span class="progress">
          {progress.done.toLocaleString("en")} of {progress.total.toLocaleString("en")}{" "}
          <button type="button" onClick={() => queue.stop()}>
            Stop
          </button>
        </span>
      )}
      <span class="spacer" />
      {!progress && unchecked > 0 && (
        <button type="button" onClick={() => queue.resume()}>
          Check the rest
        </button>
      )}
      {!progress && unchecked === 0 && teaching > 0 && !isDone && (
        <button
          type="button"
          title="Check the undecided entries again, with what your moves have taught"
          onClick={() => queue.resume((row) => !row.decision && isUnread(row))}
        >
          Check again
        </button>
      )}
      <button
        type="button"
        disabled={progress !== undefined || unread === 0}
        onClick={() => queue.readSites()}
      >
        Read these sites
      </button>
      <KeyButton keyName="X" class={isDone ? "primary" : undefined} onClick={exportCsv}>
        Export CSV
      </KeyButton>
      <button type="button" class="quiet" onClick={() => setIsClearing(true)}>
        Clear…
      </button>
      {isClearing && (
        <Dialog
          title="Clear the queue?"
          action={{ label: "Clear the queue", isDangerous: true, onClick: () => queue.clear() }}
          onClose={() => setIsClearing(false)}
        >
          <p>
            This removes {countOf(rows.length, "entry", "entries")}, with your decisions and all that Clew
            found. It cannot be undone. To keep a copy, choose Export CSV first.
          </p>
        </Dialog>
      )}
    </section>
  );
}

function countsOf(rows: Row[]): Counts {
  const count = (holds: (row: Row) => unknown): number => rows.filter(holds).length;
  return {
    decided: count(({ decision }) => decision),
    unchecked: count(isUnchecked),
    unread: count(isUnread),
    read: count((row) => !isUnread(row)),
    unclear: count(({ review }) => review?.question),
    teaching: count(({ lesson }) => lesson),
  };
}

function statusOf({ unchecked, unclear, read }: Counts): string {
  if (unchecked > 0) return `${unchecked.toLocaleString("en")} not checked.`;
  if (unclear > 0) return "Waiting for your answer.";
  return read > 0 ? `All checked, ${read.toLocaleString("en")} read.` : "All checked.";
}

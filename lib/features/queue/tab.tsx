import "./queue.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Tab } from "../../extension/own-page.ts";
import { ErrorNotice } from "../../ui/error-notice.tsx";
import { LongTable } from "../../ui/long-table.tsx";
import { PasteForm } from "./paste-form.tsx";
import { Queue } from "./queue.ts";
import { QueueRow } from "./queue-row.tsx";
import { misplacedFirst } from "./row.ts";
import { Toolbar } from "./toolbar.tsx";

const MOST_PROBLEMS_SHOWN = 10;
const HEADINGS = ["#", "Entry", "Findings", "Suggestions"];

const queue = new Queue();
let checkedTab: string | undefined;

/** The popup opens this as `#queue/tab/ID`. */
function View({ detail }: { detail: string }): JSX.Element {
  const [{ rows, problems, error }, setState] = useState(queue.state);
  useLayoutEffect(() => {
    queue.onChange = () => setState(queue.state);
    const tabId = /^tab\/(\d+)$/.exec(detail)?.[1];
    if (tabId && tabId !== checkedTab) queue.checkTab(Number(tabId));
    checkedTab = tabId ?? checkedTab;
    return () => {
      queue.onChange = undefined;
    };
  }, [detail]);

  return (
    <div class="queue">
      <PasteForm queue={queue} isOpen={detail === ""} />
      <ErrorNotice error={error} />
      {problems.length > 0 && (
        <ul class="notice warning problems" aria-label="Left out">
          {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {problems.length > MOST_PROBLEMS_SHOWN && (
            <li>And {problems.length - MOST_PROBLEMS_SHOWN} more.</li>
          )}
        </ul>
      )}
      {rows.length > 0 && (
        <>
          <Toolbar queue={queue} />
          <LongTable
            headings={HEADINGS}
            items={misplacedFirst(rows)}
            rowOf={(row) => <QueueRow key={row.number} row={row} />}
          />
        </>
      )}
    </div>
  );
}

export default { title: "Queue", order: 30, View } satisfies Tab;

import "./queue.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { LongTable } from "../../views/long-table.tsx";
import { useLive } from "../../views/use-live.ts";
import { usePrivateLinks } from "../../views/use-private-links.ts";
import { PasteForm } from "./paste-form.tsx";
import { Queue } from "./queue.ts";
import { QueueRow } from "./queue-row.tsx";
import { misplacedFirst } from "./row.ts";
import { Toolbar } from "./toolbar.tsx";

const MOST_PROBLEMS_SHOWN = 10;
const HEADINGS = ["#", "Entry", "Findings", "Suggestions"];

const queue = new Queue(browser.extension.inIncognitoContext);
/** Coming back from another of Clew's tabs starts nothing again. */
const openedDetails = new Set<string>();

/** The popup opens this as `#queue/tab/ID`. */
function View({ detail }: { detail: string }): JSX.Element {
  const [{ rows, isPrivate, problems, error }, setState] = useState(queue.state);
  useLayoutEffect(() => {
    queue.onChange = () => setState(queue.state);
    if (!openedDetails.has(detail)) open(detail);
    openedDetails.add(detail);
    return () => {
      queue.onChange = undefined;
    };
  }, [detail]);
  const refreshed = useLive(() => queue.refresh(), []);
  usePrivateLinks(isPrivate);

  return (
    <div class="queue">
      <PasteForm queue={queue} isOpen={detail === ""} />
      {isPrivate && (
        <p class="notice">
          This queue is from a private window, so it is not stored. It ends with this page.
        </p>
      )}
      <ErrorNotice error={error ?? refreshed.error} />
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
            rowOf={(row) => <QueueRow key={row.id} row={row} />}
          />
        </>
      )}
    </div>
  );
}

async function open(detail: string): Promise<void> {
  const tabId = /^tab\/(\d+)$/.exec(detail)?.[1];
  if (!tabId) return queue.state.progress ? undefined : queue.resume();
  const isAdded = await queue.addTab(Number(tabId));
  // A reload must not add the links again, and after a restart the id is another tab's.
  const isStillShown = location.hash === routeTo("queue", detail);
  if (isAdded && isStillShown && !queue.state.isPrivate) history.replaceState(null, "", routeTo("queue"));
}

export default { title: "Queue", View } satisfies Tab;

import "./queue.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { usePrivateLinks } from "../../views/use-private-links.ts";
import { Columns } from "./columns.tsx";
import { PasteForm } from "./paste-form.tsx";
import { Queue } from "./queue.ts";
import { Workbench } from "./workbench.ts";
import { WorkbenchView } from "./workbench-view.tsx";

const MOST_PROBLEMS_SHOWN = 100;

/** Made when the tab is first shown, and kept during a visit to another of Clew's tabs. */
let work: { queue: Queue; workbench: Workbench } | undefined;
/** Coming back starts nothing again. */
const openedDetails = new Set<string>();

function begin(): NonNullable<typeof work> {
  const queue = new Queue(browser.extension.inIncognitoContext);
  return { queue, workbench: new Workbench(queue) };
}

/** The popup opens this as `#queue/tab/ID`. */
function View({ detail }: { detail: string }): JSX.Element {
  work ??= begin();
  const { queue, workbench } = work;
  const { rows, input, isPrivate, problems, error } = queue.state;
  const grid = useRef<HTMLTableElement>(null);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    queue.onChange = workbench.onChange = () => redraw({});
    if (!openedDetails.has(detail)) open(queue, detail);
    openedDetails.add(detail);
    return () => {
      queue.onChange = workbench.onChange = undefined;
    };
  }, [detail]);
  usePrivateLinks(isPrivate);

  function onAdded(): void {
    workbench.update({ filter: undefined, openId: undefined });
    grid.current?.focus({ preventScroll: true });
  }

  return (
    <div class="queue">
      <PasteForm queue={queue} onAdded={onAdded} />
      {isPrivate && (
        <p class="notice">
          This queue is from a private window, so it is not stored. It ends with this page.
        </p>
      )}
      <ErrorNotice error={error} />
      {input && <Columns input={input} onChange={(changed) => queue.changeColumns(changed)} />}
      {problems.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls
        <ul class="notice warning problems" aria-label="Left out" tabIndex={0}>
          {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {problems.length > MOST_PROBLEMS_SHOWN && (
            <li>And {problems.length - MOST_PROBLEMS_SHOWN} more.</li>
          )}
        </ul>
      )}
      {rows.length > 0 && <WorkbenchView queue={queue} workbench={workbench} grid={grid} />}
    </div>
  );
}

async function open(queue: Queue, detail: string): Promise<void> {
  const tabId = /^tab\/(\d+)$/.exec(detail)?.[1];
  if (!tabId) return queue.state.progress ? undefined : queue.resume();
  const isAdded = await queue.addTab(Number(tabId));
  // A reload must not add the links again, and after a restart the id is another tab's.
  const isStillShown = location.hash === routeTo("queue", detail);
  if (isAdded && isStillShown && !queue.state.isPrivate) history.replaceState(null, "", routeTo("queue"));
}

export default { title: "Queue", View } satisfies Tab;

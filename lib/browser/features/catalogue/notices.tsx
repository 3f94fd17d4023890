import type { JSX } from "preact";
import type { Problem } from "../../../catalogue/formats/input.ts";
import { countOf } from "../../../core/text/count.ts";
import { readablePath } from "../../../core/tree/path.ts";
import type { Restored } from "../../storage/spare/restore.ts";
import type { Edit, ImportProgress } from "../../storage/user/database.ts";
import { Icon } from "../../views/icon.tsx";
import { shortNameOf } from "../../views/short-name.ts";
import { askUndo, dismissNotice } from "./messages.ts";
import type { Overview } from "./overview.ts";
import { WipingNotice } from "./wiping.tsx";

/** How something that the user asked for went. */
export interface TaskReport {
  text: string;
  isError?: boolean;
  problems?: Problem[];
  /** A further step that the user may take. */
  offer?: { label: string; task(): Promise<TaskReport | undefined> };
}

/** Runs something that the user asked for, and shows its outcome or its error. */
export type Run = (task: () => Promise<TaskReport | unknown>) => Promise<void>;

const MOST_PROBLEMS = 100;
const bringIntoView = (notice: Element | null): void => notice?.scrollIntoView({ block: "nearest" });
const PAST: Record<Edit["kind"], string> = { move: "Moved", accept: "Accepted", delete: "Deleted" };

export function Notices({
  overview,
  outcome,
  run,
}: {
  overview?: Overview;
  outcome?: TaskReport;
  run: Run;
}): JSX.Element {
  return (
    <div class="notices" role="status">
      <WipingNotice />
      {outcome && (
        <div class={outcome.isError ? "notice outcome error" : "notice outcome"} ref={bringIntoView}>
          <div>
            {outcome.text}
            {outcome.problems?.length ? <Problems problems={outcome.problems} /> : null}
          </div>
          {outcome.offer && (
            <button type="button" onClick={() => outcome.offer && run(outcome.offer.task)}>
              {outcome.offer.label}
            </button>
          )}
          <Dismiss onClick={() => run(async () => {})} />
        </div>
      )}
      {overview?.notices.map((notice) => {
        const dismiss = <Dismiss onClick={() => run(() => dismissNotice.send(notice.name))} />;
        if (notice.name === "import") {
          return (
            <div key={notice.name} class={overview.isImporting ? "notice" : "notice warning"}>
              {overview.isImporting ? <Importing {...notice} /> : <Interrupted {...notice} />}
              {!overview.isImporting && dismiss}
            </div>
          );
        }
        if (notice.name === "loss") {
          return (
            <div key={notice.name} class="notice warning">
              <Loss {...notice} />
              {dismiss}
            </div>
          );
        }
        return null;
      })}
    </div>
  );
}

/** It stands in the bar above the list, where it stays in view, covers nothing and moves no link under the pointer. */
export function LastEdit({ overview, run }: { overview: Overview; run: Run }): JSX.Element | null {
  const notice = overview.notices.find((each) => each.name === "edit");
  if (!notice) return null;
  const { edit, count } = notice;
  return (
    <div class="notice last-edit" role="status">
      <div>
        {PAST[edit.kind]} {countOf(count, "link")}
        {edit.kind === "move" && (
          <>
            {" "}
            to <bdi title={readablePath(edit.category)}>{shortNameOf(edit.category)}</bdi>
          </>
        )}
        .
      </div>
      <button type="button" onClick={() => run(() => askUndo.send())}>
        Undo
      </button>
      <Dismiss onClick={() => run(() => dismissNotice.send(notice.name))} />
    </div>
  );
}

function Importing({ fileName, done, total }: ImportProgress): JSX.Element {
  return (
    <label>
      Importing {fileName}. Keep this tab open.
      <progress value={done} max={total} />
    </label>
  );
}

function Interrupted({ fileName, done, total }: ImportProgress): JSX.Element {
  return (
    <div>
      The import of {fileName} stopped after {done.toLocaleString("en")} of {countOf(total, "link")}. Import
      the file again to finish; nothing will count twice.
    </div>
  );
}

function Loss({ copiedAt, isPartial, hasSettings }: Restored): JSX.Element {
  const time =
    copiedAt && new Date(copiedAt).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  let outcome = "Import your last export.";
  if (isPartial) outcome = `Clew could put back only part of its spare copy. ${outcome}`;
  else if (time) {
    const held = hasSettings ? "catalogue, corrections, queue and settings" : "catalogue and corrections";
    outcome = `Clew has put back its spare copy of your ${held}, from ${time}. If you have a newer export, import it.`;
  }
  return (
    <div>
      The browser has emptied Clew's storage, as it does when the files are damaged. {outcome}{" "}
      {hasSettings
        ? "If you had loaded an index of your own, check the Index tab."
        : "Check the Gathering and Index tabs, whose settings were lost."}
    </div>
  );
}

function Problems({ problems }: { problems: Problem[] }): JSX.Element {
  return (
    <details>
      <summary>{countOf(problems.length, "line")} could not be used in full</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so keys must reach it */}
      <ul tabIndex={0}>
        {problems.slice(0, MOST_PROBLEMS).map(({ line, message }) => (
          <li key={line}>
            Line {line}: {message}.
          </li>
        ))}
      </ul>
    </details>
  );
}

function Dismiss({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="icon" aria-label="Dismiss" onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

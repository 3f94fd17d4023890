import type { JSX } from "preact";
import { DOWNLOAD_PAGE } from "../../../odp/site/download.ts";
import type { Activity, Outcome } from "./update/state.ts";

export function UpdateProgress({ activity }: { activity: Activity }): JSX.Element {
  const { title, detail, share, timeLeft, question, cancel } = activity;
  return (
    <div class="update-progress">
      <strong aria-live="polite">{title}</strong>
      {question ? (
        <p role="alert">
          The download is at <strong>{question.host}</strong>. Clew needs your permission to fetch it from
          there, and gives the permission back once the download has begun.
        </p>
      ) : (
        <>
          {/* A bar without a value is the browser's sign for "working". Its value cannot be taken away again. */}
          {share === undefined ? (
            <progress key="unknown" aria-label={title} />
          ) : (
            <progress value={share} aria-label={title} />
          )}
          <p class="pace muted">
            <span>{detail}</span>
            <span>{timeLeft && `${timeLeft} in this step`}</span>
          </p>
        </>
      )}
      {cancel && (
        <div class="row">
          {question && (
            <button type="button" class="primary" onClick={question.allow}>
              Allow the download
            </button>
          )}
          <button type="button" onClick={cancel}>
            Cancel
          </button>
          <span class="muted">Keep this tab open. You can go on using Clew meanwhile.</span>
        </div>
      )}
    </div>
  );
}

export function OutcomeNotice({ outcome }: { outcome: Outcome }): JSX.Element {
  return (
    <p class={outcome.isError ? "notice error" : "notice"}>
      {outcome.text}
      {outcome.hasWayOut && (
        <>
          {" "}
          You can download the archive yourself from{" "}
          <a href={DOWNLOAD_PAGE} target="_blank" rel="noreferrer">
            curlie.org/download
          </a>
          , and choose that file below.
        </>
      )}
    </p>
  );
}

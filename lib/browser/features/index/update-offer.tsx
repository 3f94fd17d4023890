import "./index.css";
import type { JSX } from "preact";
import { DOWNLOAD_MEGABYTES } from "../../../odp/site/download.ts";
import { routeTo } from "../../runtime/own-page.ts";
import { useReply } from "../../views/use-reply.ts";
import { indexSummary } from "./index-summary.ts";
import { askIndexStatus } from "./messages.ts";
import { updateFromCurlie } from "./update/actions.ts";
import { useUpdateState } from "./update/state.ts";

/** For the welcome page. The Index tab then shows the progress. */
export function UpdateOffer(): JSX.Element {
  const { outcome } = useUpdateState();
  const { value: status } = useReply(() => askIndexStatus.send(), [outcome]);
  const start = (): void => {
    updateFromCurlie();
    location.hash = routeTo("index");
  };
  return (
    <>
      <p>{status && indexSummary(status.manifest, new Date())}</p>
      <UpdateButton onClick={start} />
    </>
  );
}

export function UpdateButton(button: JSX.IntrinsicElements["button"]): JSX.Element {
  return (
    <p class="update-button">
      <button type="button" {...button}>
        Update from Curlie
      </button>
      <span class="muted">
        This downloads the whole, current directory (about {DOWNLOAD_MEGABYTES} MB) and takes some minutes.
        Clew never does it unasked.
      </span>
    </p>
  );
}

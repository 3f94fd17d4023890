import "./index.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BUNDLE_FILE } from "../../../core/index/bundle.ts";
import { DOWNLOAD_FILE, DOWNLOAD_PAGE } from "../../../odp/site/download.ts";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { useReply } from "../../views/use-reply.ts";
import { IndexFacts } from "./index-facts.tsx";
import { indexSummary } from "./index-summary.ts";
import { askIndexStatus } from "./messages.ts";
import { followOtherTabs } from "./update/across-tabs.ts";
import { dismissFailure, goBackToShipped, loadChosenFile, updateFromCurlie } from "./update/actions.ts";
import { useUpdateState } from "./update/state.ts";
import { UpdateButton } from "./update-offer.tsx";
import { OutcomeNotice, UpdateProgress } from "./update-progress.tsx";

function IndexTab(): JSX.Element {
  const { activity, outcome, isElsewhere, earlierFailure } = useUpdateState();
  const isBusy = Boolean(activity || isElsewhere);
  const { value: status, error } = useReply(() => askIndexStatus.send(), [isBusy, outcome]);
  useEffect(followOtherTabs, []);

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await loadChosenFile(file);
    input.value = "";
  }

  return (
    <div class="index-tab">
      <section class="card">
        <p class="summary">{status && indexSummary(status.manifest, new Date())}</p>
        {activity ? (
          <UpdateProgress activity={activity} />
        ) : (
          <UpdateButton class="primary" disabled={isBusy} onClick={updateFromCurlie} />
        )}
        {(error || status?.problem) && <p class="notice warning">{error ?? status?.problem}</p>}
        {isElsewhere && <p class="notice">Clew is updating its index in another tab.</p>}
        <div role="status">{outcome && <OutcomeNotice outcome={outcome} />}</div>
        {earlierFailure && (
          <div class="earlier-failure">
            <OutcomeNotice outcome={earlierFailure} />
            <button type="button" onClick={dismissFailure}>
              Dismiss
            </button>
          </div>
        )}
      </section>
      <section class="card">
        <h2>Update from a file</h2>
        <p>
          Choose <code>{DOWNLOAD_FILE}</code> from{" "}
          <a href={DOWNLOAD_PAGE} target="_blank" rel="noreferrer">
            curlie.org/download
          </a>
          , or an <code>{BUNDLE_FILE}</code> that <a href={routeTo("help", "building")}>you built</a>. Your
          catalogue and corrections stay as they are.
        </p>
        <label>
          Archive or index{" "}
          <input type="file" disabled={isBusy} onChange={(event) => load(event.currentTarget)} />
        </label>
      </section>
      <section class="card">
        <h2>In use</h2>
        {status && <IndexFacts status={status} />}
        {(status?.fileName || status?.problem) && (
          <button type="button" disabled={isBusy} onClick={goBackToShipped}>
            Return to the shipped index
          </button>
        )}
      </section>
    </div>
  );
}

export default { title: "Index", View: IndexTab } satisfies Tab;

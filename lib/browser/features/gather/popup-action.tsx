import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import { ownPageUrl } from "../../runtime/own-page.ts";
import type { ActionProps } from "../../views/popup-action.ts";
import { gatherTab } from "./messages.ts";
import { describeGathered } from "./outcome.ts";
import { hostOf } from "./switches.ts";

export function GatherAction({ tab }: ActionProps): JSX.Element | null {
  const [status, setStatus] = useState<{ text: string; isBusy?: boolean; isDone?: boolean }>();
  if (tab.incognito || !tab.page) return null;

  async function gather(): Promise<void> {
    setStatus({ text: "Gathering…", isBusy: true });
    const reply = await gatherTab
      .send({ tabId: tab.id })
      .catch((error: Error) => ({ refusal: `Could not gather the links. ${error.message}` }));
    setStatus("refusal" in reply ? { text: reply.refusal } : { text: describeGathered(reply), isDone: true });
  }

  return (
    <>
      <button type="button" data-action="gather" disabled={status?.isBusy} onClick={gather}>
        Gather this page's links
      </button>
      {status && (
        <div
          class="panel above row"
          role="status"
          data-gathered={status.isBusy ? undefined : Boolean(status.isDone)}
        >
          <span>{status.text}</span>
          {status.isDone && (
            <a href={ownPageUrl("catalogue")} target="_blank" rel="noopener">
              Catalogue
            </a>
          )}
          {status.isDone && !isDirectoryUrl(tab.url) && (
            <a href={ownPageUrl("gather", hostOf(tab.url))} target="_blank" rel="noopener">
              Always gather on this site…
            </a>
          )}
        </div>
      )}
    </>
  );
}

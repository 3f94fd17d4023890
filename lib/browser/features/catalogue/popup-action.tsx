import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ownPageUrl } from "../../runtime/own-page.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { Icon } from "../../views/icon.tsx";
import type { ActionProps } from "../../views/popup-action.ts";
import { shortNameOf } from "../../views/short-name.ts";
import { useReply } from "../../views/use-reply.ts";
import { askKept, keepPage } from "./messages.ts";
import { TO_REVIEW } from "./routes.ts";

export function KeepAction({ tab, result }: ActionProps): JSX.Element | null {
  const [outcome, setOutcome] = useState<{ error?: string }>();
  const { value: kept } = useReply(() => askKept.send(tab.url), [tab.url, outcome, result]);
  if (tab.incognito) return null;

  const keep = (): Promise<void> =>
    keepPage.send(tab).then(
      () => setOutcome({}),
      ({ message }: Error) => setOutcome({ error: message }),
    );
  const show = (): unknown => open(ownPageUrl("catalogue", kept?.isDoubtful ? TO_REVIEW : kept?.category));

  return (
    <>
      <button
        type="button"
        class={kept ? "elastic" : "primary"}
        aria-live="polite"
        onClick={kept ? show : keep}
      >
        {kept && <Icon name="done" />}
        <span>
          {!kept
            ? "Keep this page"
            : kept.isDoubtful
              ? "Kept, to review"
              : `Kept in ${shortNameOf(kept.category)}`}
        </span>
      </button>
      <ErrorNotice error={outcome?.error} isPanel />
    </>
  );
}

import "./corrections.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ActionProps, PopupAction } from "../../views/popup-action.ts";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useReply } from "../../views/use-reply.ts";
import { useSingleClicks } from "../../views/use-single-clicks.ts";
import { askCorrection, saveCorrection, undoCorrection } from "./messages.ts";

function View({ tab, page, advice, refresh }: ActionProps): JSX.Element | null {
  const [isPicking, setPicking] = useState(false);
  const [error, setError] = useState<string>();
  const opener = useRef<HTMLButtonElement>(null);
  const { value: correction } = useReply(() => askCorrection.send(tab.url), [tab.url, advice]);
  useSingleClicks();
  if (tab.incognito) return null;

  function close(): void {
    setPicking(false);
    opener.current?.focus();
  }

  function change(sent: Promise<unknown>): void {
    close();
    setError(undefined);
    sent.then(refresh, (failure: Error) => setError(failure.message));
  }

  return (
    <>
      <button ref={opener} type="button" aria-expanded={isPicking} onClick={() => setPicking(!isPicking)}>
        Correct…
      </button>
      {correction && !isPicking && (
        <div class="panel above">
          <button type="button" onClick={() => change(undoCorrection.send(correction.key))}>
            Undo correction
          </button>
        </div>
      )}
      {isPicking && (
        <div class="panel correction-picker">
          <CategoryPicker
            label="The right category"
            autoFocus
            allowsNew
            shortlist={advice.suggestions.map(({ path }) => path)}
            onPick={(path) => change(saveCorrection.send({ url: tab.url, page, path }))}
            onCancel={close}
          />
        </div>
      )}
      <ErrorNotice error={error} isPanel />
    </>
  );
}

export default { order: 15, View } satisfies PopupAction;

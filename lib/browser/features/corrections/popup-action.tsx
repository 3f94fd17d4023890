import "./corrections.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { ErrorNotice } from "../../views/error-notice.tsx";
import type { ActionProps } from "../../views/popup-action.ts";
import { useReply } from "../../views/use-reply.ts";
import { askCorrection, saveCorrection, undoCorrection } from "./messages.ts";

export function CorrectAction({ tab, result, refresh }: ActionProps): JSX.Element | null {
  const [isPicking, setPicking] = useState(false);
  const [error, setError] = useState<string>();
  const opener = useRef<HTMLButtonElement>(null);
  const { value: correction } = useReply(() => askCorrection.send(tab.url), [tab.url, result]);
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
            shortlist={result.suggestions.map(({ path }) => path)}
            onPick={(path) => change(saveCorrection.send({ url: tab.url, tab, path }))}
            onCancel={close}
          />
        </div>
      )}
      <ErrorNotice error={error} isPanel />
    </>
  );
}

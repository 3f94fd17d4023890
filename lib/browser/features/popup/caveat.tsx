import type { JSX } from "preact";
import type { ClickControls, ClickState } from "./use-click.ts";

interface Props {
  click: ClickState & ClickControls;
  /** There are no suggestions, so it has the popup to itself. */
  isAlone: boolean;
}

/** Why there is no answer, or why to doubt it, and what the user can do about that. */
export function Caveat({ click, isAlone }: Props): JSX.Element | null {
  const { summary, result, error, readAgain, classifyAgain } = click;
  const whyNone = result?.uncovered
    ? result.notes[0]
    : "Not enough to go on: Clew knows none of this page's words.";
  const message = error
    ? `Clew ran into a problem. ${error}`
    : (summary?.caveat ?? (isAlone && summary?.tab.page && whyNone));
  if (!message) return null;
  return (
    <div class={isAlone ? "caveat alone" : "caveat notice warning"}>
      {isAlone && <img src="/icons/128.png" width="56" height="56" alt="" />}
      <p>{message}</p>
      {summary?.setAside && (
        <button
          type="button"
          onClick={() =>
            classifyAgain({
              ...summary,
              tab: { ...summary.tab, page: summary.setAside },
              setAside: undefined,
            })
          }
        >
          Classify anyway
        </button>
      )}
      {(error || summary?.isPassing) && (
        <button type="button" onClick={readAgain}>
          Try again
        </button>
      )}
    </div>
  );
}

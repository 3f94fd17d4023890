import type { JSX } from "preact";
import type { ClickControls, ClickState } from "./use-click.ts";

const NOT_ENOUGH = "Not enough to go on: ";
const NO_TOPIC = `${NOT_ENOUGH}none of this page's words names a topic that Clew knows.`;

interface Props {
  click: ClickState & ClickControls;
  /** There are no suggestions, so it has the popup to itself. */
  isAlone: boolean;
}

/** Why there is no answer, or why to doubt it, and what the user can do about that. */
export function Caveat({ click, isAlone }: Props): JSX.Element | null {
  const { summary, error, readAgain, classifyAgain } = click;
  const message = error
    ? `Clew ran into a problem. ${error}`
    : (summary?.caveat ?? (isAlone && summary?.tab.page && NO_TOPIC));
  if (!message) return null;
  return (
    <div class={isAlone ? "caveat alone" : "caveat notice warning"}>
      {isAlone && <img src="/icons/128.png" width="56" height="56" alt="" />}
      <p>{isAlone ? message : asRemark(message)}</p>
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

/** Where the user's own data gives an answer, there was enough to go on after all. */
function asRemark(message: string): string {
  return message.replace(new RegExp(`^${NOT_ENOUGH}(.)`), (_, initial: string) => initial.toUpperCase());
}

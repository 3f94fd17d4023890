import type { ComponentChildren, JSX } from "preact";
import { shownOf } from "../../core/classify/shown.ts";
import type { Result } from "../classify/result.ts";
import { Answer } from "./answer.tsx";
import { SuggestionList } from "./suggestion-list.tsx";

/** Beside a local site's places, this many of its other suggestions fit without scrolling. */
const MOST_BESIDE_PLACES = 2;

interface Props {
  result: Result;
  about: "page" | "link";
  /** Stands between the answer and the suggestions. */
  children?: ComponentChildren;
}

/** Whether a result has an answer or a row to show. */
export function isTelling(result: Result): boolean {
  return (
    result.answer !== null || result.uncovered !== undefined || result.isLocal || rowsOf(result).length > 0
  );
}

/** The answer, any warning, and the suggestions: first by place for a local site. */
export function ResultView({ result, about, children }: Props): JSX.Element {
  const { isLocal, regional, warnings, abroad, chances } = result;
  const places = isLocal ? shownOf({ suggestions: regional }) : [];
  const rows = rowsOf(result).slice(0, places.length > 0 ? MOST_BESIDE_PLACES : undefined);
  return (
    <>
      <Answer result={result} about={about} />
      {warnings.map(({ kind, reason }) => (
        <p class="notice warning" key={kind} data-warning={kind}>
          {reason}
        </p>
      ))}
      {children}
      {places.length > 0 && <SuggestionList suggestions={places} label="By place" />}
      {places.length > 0 && rows.length > 0 && <h2 class="between">By topic</h2>}
      {rows.length > 0 && (
        <SuggestionList suggestions={rows} chances={abroad?.isUnlisted ? abroad.topicChances : chances} />
      )}
    </>
  );
}

function rowsOf({ abroad, suggestions, topics }: Result): Result["suggestions"] {
  return shownOf({ suggestions: abroad?.isUnlisted ? topics : suggestions });
}

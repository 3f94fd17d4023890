import type { ComponentChildren, JSX } from "preact";
import { shownOf } from "../../core/classify/shown.ts";
import type { Result } from "../classify/result.ts";
import { Answer } from "./answer.tsx";
import { Breadcrumb } from "./breadcrumb.tsx";
import { CopyButton, CurlieLink } from "./category-buttons.tsx";
import { SuggestionList } from "./suggestion-list.tsx";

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
  const [topic] = shownOf({ suggestions: result.topics });
  return (
    <>
      <Answer result={result} about={about} />
      {warnings.map(({ kind, reason }) => (
        <p class="notice warning" key={kind} data-warning={kind}>
          {reason}
        </p>
      ))}
      {children}
      {places.length > 0 ? (
        <>
          {/* A place's levels can be chosen too, though only the whole path has a chance. */}
          <SuggestionList suggestions={places} chances={{}} />
          {topic && <ByTopic path={topic.path} />}
        </>
      ) : (
        <SuggestionList
          suggestions={rowsOf(result)}
          chances={abroad?.isUnlisted ? abroad.topicChances : chances}
        />
      )}
    </>
  );
}

/** It has no percentage, which could not be compared with the places'. */
function ByTopic({ path }: { path: string }): JSX.Element {
  return (
    <section class="by-topic" data-path={path}>
      <h2>By topic alone, it would go in</h2>
      <p class="path">
        <Breadcrumb path={path} />
        <CopyButton path={path} />
        <CurlieLink path={path} />
      </p>
    </section>
  );
}

function rowsOf({ abroad, suggestions, topics }: Result): Result["suggestions"] {
  return shownOf({ suggestions: abroad?.isUnlisted ? topics : suggestions });
}

import type { ComponentChildren, JSX } from "preact";
import type { Suggestion } from "../../core/classify/classify.ts";
import { holdsAnother } from "../../core/tree/path.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { CopyButton, CurlieLink } from "./category-buttons.tsx";

interface Props {
  suggestions: Suggestion[];
  label?: string;
  /** In place of "copy" and "open on Curlie". */
  controlsOf?: (suggestion: Suggestion) => ComponentChildren;
}

export function SuggestionList(props: Props): JSX.Element {
  const { suggestions, label = "Suggestions", controlsOf = usualControls } = props;
  return (
    <ol class="suggestions" aria-label={label}>
      {suggestions.map((suggestion) => (
        <li class="suggestion" key={suggestion.path} data-path={suggestion.path}>
          <Confidence chance={suggestion.confidence} />
          <div>
            <Breadcrumb path={suggestion.path} />
            <OrBelow path={suggestion.path} among={suggestions} />
            <div class="words">{suggestion.words.join(", ")}</div>
          </div>
          <div class="controls">{controlsOf(suggestion)}</div>
        </li>
      ))}
    </ol>
  );
}

/** Marks a suggestion that holds another. Its chance counts the other's too, and would look out of order. */
export function OrBelow({ path, among }: { path: string; among: { path: string }[] }): JSX.Element | null {
  const paths = among.map((each) => each.path);
  return holdsAnother(path, paths) ? <span class="muted"> or&nbsp;below</span> : null;
}

/** A percentage over a small bar. It never claims certainty either way. */
export function Confidence({ chance }: { chance: number }): JSX.Element {
  const percent = Math.min(99, Math.round(chance * 100));
  return (
    <span
      class="confidence"
      style={{ "--share": `${percent}%` }}
      title="The chance that it belongs here or below"
    >
      {percent < 1 ? "<1" : percent}%
    </span>
  );
}

function usualControls({ path }: Suggestion): JSX.Element {
  return (
    <>
      <CopyButton path={path} />
      <CurlieLink path={path} />
    </>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Suggestion } from "../../core/classify/classify.ts";
import type { LevelChances } from "../classify/result.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { CopyButton, CurlieLink } from "./category-buttons.tsx";
import { LevelChooser } from "./level-chooser.tsx";
import { percentOf } from "./percent.ts";

interface Props {
  suggestions: Suggestion[];
  label?: string;
  /** With these, each level of a path can be chosen in place of the whole. */
  chances?: LevelChances;
  /** In place of "copy" and "open on Curlie". */
  controlsOf?: (suggestion: Suggestion) => ComponentChildren;
}

export function SuggestionList({ suggestions, label = "Suggestions", ...rest }: Props): JSX.Element {
  return (
    <ol class="suggestions" aria-label={label}>
      {suggestions.map((suggestion) => (
        <Row key={suggestion.path} suggestion={suggestion} {...rest} />
      ))}
    </ol>
  );
}

function Row(props: Pick<Props, "chances" | "controlsOf"> & { suggestion: Suggestion }): JSX.Element {
  const { suggestion, chances, controlsOf = usualControls } = props;
  const { path, confidence, words } = suggestion;
  const [chosen, choose] = useState(path);
  return (
    <li class="suggestion" data-path={path}>
      <Confidence chance={confidence} />
      <div>
        {chances ? (
          <LevelChooser path={path} chances={chances} chosen={chosen} onChoose={choose} />
        ) : (
          <Breadcrumb path={path} />
        )}
        <div class="words">{words.join(", ")}</div>
      </div>
      <div class="controls">{controlsOf({ ...suggestion, path: chosen })}</div>
    </li>
  );
}

/** A percentage over a small bar. */
export function Confidence({ chance }: { chance: number }): JSX.Element {
  return (
    <span
      class="confidence"
      style={{ "--share": `${Math.round(chance * 100)}%` }}
      title="The chance that it belongs here or below"
    >
      {percentOf(chance)}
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

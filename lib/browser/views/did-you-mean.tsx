import type { JSX } from "preact";
import { readablePath } from "../../core/tree/path.ts";
import { pathOfTyped } from "../../odp/site/addresses.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { askCategory } from "./find-categories.ts";
import { useReply } from "./use-reply.ts";

interface Props {
  typed: string;
  onPick(path: string): void;
}

/** Below a field for a category: how its text is understood, or the categories that it may mean. */
export function DidYouMean({ typed, onPick }: Props): JSX.Element | null {
  const { value } = useReply(
    async () => ({ asked: typed.trim(), ...(await askCategory.send(typed)) }),
    [typed],
  );
  if (!value?.asked || value.path === pathOfTyped(value.asked)) return null;
  const { asked, path, candidates, missing } = value;
  if (path) {
    return (
      <p class="muted">
        Taken as <Breadcrumb path={path} />
      </p>
    );
  }

  function pick({ currentTarget }: { currentTarget: HTMLElement }, candidate: string): void {
    // The button is about to go, so the focus returns to the field above it.
    const fields = [...document.querySelectorAll<HTMLElement>("input")];
    fields
      .findLast((field) => field.compareDocumentPosition(currentTarget) & Node.DOCUMENT_POSITION_FOLLOWING)
      ?.focus();
    onPick(candidate);
  }

  return (
    <div class="row">
      <span class="muted">
        {missing && `The index has no ${readablePath(missing)}. `}
        {candidates.length > 0 ? "Did you mean" : `No category matches “${asked}”.`}
      </span>
      {candidates.map((candidate) => (
        <button key={candidate} type="button" onClick={(event) => pick(event, candidate)}>
          <Breadcrumb path={candidate} />
        </button>
      ))}
    </div>
  );
}

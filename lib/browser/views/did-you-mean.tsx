import type { JSX } from "preact";
import { pathOfTyped } from "../../odp/site/addresses.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { findCategories } from "./find-categories.ts";
import { useReply } from "./use-reply.ts";

const MOST_OFFERED = 3;

/** Below a field for a path: the categories that its text may mean, unless it is one already. */
export function DidYouMean({
  typed,
  onPick,
}: {
  typed: string;
  onPick(path: string): void;
}): JSX.Element | null {
  const { value: paths = [] } = useReply(async () => {
    const found = typed.trim() ? (await findCategories.send({ query: typed })).map(({ path }) => path) : [];
    return found.includes(pathOfTyped(typed)) ? [] : found.slice(0, MOST_OFFERED);
  }, [typed]);
  if (paths.length === 0) return null;
  return (
    <div class="row">
      <span class="muted">Did you mean</span>
      {paths.map((path) => (
        <button key={path} type="button" onClick={() => onPick(path)}>
          <Breadcrumb path={path} />
        </button>
      ))}
    </div>
  );
}

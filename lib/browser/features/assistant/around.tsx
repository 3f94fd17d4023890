import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { depthOf, readablePath } from "../../../core/tree/path.ts";
import { keyedNeighbours, type Neighbours } from "../../../odp/editing/neighbours.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { ChoiceRow, type RowActions } from "./choice-row.tsx";
import { inWordsOf, Reader } from "./wording.ts";

export interface Opened {
  path: string;
  neighbours: Neighbours;
}

interface Props extends RowActions {
  opened: Opened;
  onBack(): void;
}

/** A category's parent, siblings and children. The likeliest have a digit each, and the rest wait behind a button. */
export function Around({ opened: { path, neighbours }, onBack, ...actions }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const reader = useContext(Reader);
  const keyed = keyedNeighbours(neighbours);
  const { parent = "", siblings, children } = showsAll ? neighbours : keyed;
  const byDigit = [parent, ...keyed.siblings, ...keyed.children];
  const count = neighbours.siblings.length + neighbours.children.length;
  const lists = [
    { title: "Parent", paths: parent ? [parent] : [], above: depthOf(parent) - 1 },
    { title: "Siblings", paths: siblings, above: parent ? depthOf(parent) : 0 },
    { title: "Children", paths: children, above: depthOf(path) },
  ].filter(({ paths }) => paths.length > 0);

  return (
    <div class="around" data-around={path}>
      <div class="heading">
        <button type="button" onClick={onBack}>
          Back
        </button>
        <Breadcrumb path={path} />
      </div>
      {lists.length === 0 && <p class="muted">Clew knows no category around this one.</p>}
      {lists.map(({ title, paths, above }) => (
        <section key={title} data-group={title}>
          <h2>{inWordsOf(reader, title)}</h2>
          <ol>
            {paths.map((each) => {
              const digit = byDigit.includes(each) ? byDigit.indexOf(each) : undefined;
              return (
                <ChoiceRow key={each} path={each} digit={digit} {...actions}>
                  {digit === undefined ? <span /> : <kbd>{digit}</kbd>}
                  <bdi>{readablePath(each.split("/").slice(above).join("/"))}</bdi>
                </ChoiceRow>
              );
            })}
          </ol>
        </section>
      ))}
      {count >= byDigit.length && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show the likeliest" : `Show all ${count}`}
        </button>
      )}
    </div>
  );
}

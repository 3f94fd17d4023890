import type { ComponentChildren, JSX } from "preact";
import type { Draft } from "../../../core/pageparse/page.ts";
import { depthOf, parentOf, readablePath } from "../../../core/tree/path.ts";
import { keyedNeighbours } from "../../../odp/editing/neighbours.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { CopyButton } from "../../views/category-buttons.tsx";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { InferredNote } from "../../views/inferred-note.tsx";
import { Confidence } from "../../views/suggestion-list.tsx";
import { useReply } from "../../views/use-reply.ts";
import { askNeighbours } from "../assistant/messages.ts";
import { KeyCap } from "./keys.tsx";
import type { Review } from "./row.ts";

const LAST_DIGIT = 9;

interface Actions {
  onMove(path: string): void;
  onAround(path: string): void;
}

/** The assistant's suggestions, by kind of branch. */
export function Suggestions({
  review: { groups, notes },
  ...actions
}: Actions & { review: Review }): JSX.Element {
  const offers = groups.flatMap((group) => group.offers);
  return (
    <>
      {groups.length === 0 && <p class="muted">Not enough to go on for a suggestion.</p>}
      {groups.map((group) => (
        <Group key={group.title} title={group.title} remark={group.remark}>
          {group.offers.map((offer) => (
            <Destination key={offer.path} path={offer.path} digit={offers.indexOf(offer) + 1} {...actions}>
              {offer.confidence !== undefined && <Confidence chance={offer.confidence} />}
              <span>
                <Breadcrumb path={offer.path} />
                {offer.topic && <small class="muted">Its topic: {readablePath(offer.topic)}</small>}
                <small class="muted">
                  <i>{offer.reason}</i>
                  {offer.examples.length > 0 && ` · Lists ${offer.examples.join(", ")}`}
                </small>
              </span>
            </Destination>
          ))}
        </Group>
      ))}
      <InferredNote paths={offers.map(({ path }) => path)} />
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
    </>
  );
}

/** A category's parent, and its likeliest siblings and children for this entry. */
export function Neighbours({
  path,
  draft,
  ...actions
}: Actions & { path: string; draft: Draft }): JSX.Element {
  const { value, error } = useReply(() => askNeighbours.send({ draft, onlyBelow: false, path }), [path]);
  if (!value) return <ErrorNotice error={error} />;
  const { parent = "", siblings, children } = keyedNeighbours(value);
  const byDigit = [parent, ...siblings, ...children];
  const lists = [
    { title: "Parent", paths: parent ? [parent] : [], above: parentOf(parent) },
    { title: "Siblings", paths: siblings, above: parent },
    { title: "Children", paths: children, above: path },
  ].filter(({ paths }) => paths.length > 0);
  return (
    <>
      {lists.length === 0 && <p class="muted">The index knows no category around this one.</p>}
      {lists.map(({ title, paths, above }) => (
        <Group key={title} title={title}>
          {paths.map((each) => (
            <Destination key={each} path={each} digit={byDigit.indexOf(each)} {...actions}>
              <Breadcrumb path={each.split("/").slice(depthOf(above)).join("/")} />
            </Destination>
          ))}
        </Group>
      ))}
    </>
  );
}

function Group({
  title,
  remark,
  children,
}: {
  title: string;
  remark?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div data-group={title}>
      <h3>
        {title} <span class="remark">{remark}</span>
      </h3>
      <ol class="destinations">{children}</ol>
    </div>
  );
}

function Destination(
  props: Actions & { path: string; digit: number; children: ComponentChildren },
): JSX.Element {
  const { path, digit, children, onMove, onAround } = props;
  const keyName = digit <= LAST_DIGIT ? String(digit) : undefined;
  return (
    <li>
      <button type="button" data-path={path} aria-keyshortcuts={keyName} onClick={() => onMove(path)}>
        <KeyCap keyName={keyName} />
        <span class="visually-hidden">Move to</span>
        {children}
      </button>
      <CopyButton path={path} />
      <button
        type="button"
        class="icon"
        title="Parent, siblings and children"
        aria-label={`Open the categories around ${path}`}
        onClick={() => onAround(path)}
      >
        ›
      </button>
    </li>
  );
}

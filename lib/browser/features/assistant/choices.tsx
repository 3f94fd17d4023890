import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { Confidence, OrBelow } from "../../views/suggestion-list.tsx";
import { Around, type Opened } from "./around.tsx";
import { ChoiceRow, type RowActions } from "./choice-row.tsx";
import { askNeighbours, type Group, type Inquiry } from "./messages.ts";

interface Props {
  inquiry: Inquiry;
  groups: Group[];
  onChoose(path: string): void;
}

/** The suggestions, or else the categories around the one that was opened last. The keys are in docs/editing.md. */
export function Choices({ inquiry, groups, onChoose }: Props): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const [trail, setTrail] = useState<Opened[]>([]);
  const [error, setError] = useState<string>();
  /** The row to focus after the next change of the trail. */
  const wanted = useRef<string>(undefined);
  /** A quick second key waits for this, or it would act on the rows that are about to go. */
  const opening = useRef<Promise<void>>(undefined);
  const opened = trail.at(-1);
  const rows = (): HTMLElement[] => [...(view.current?.querySelectorAll<HTMLElement>("[data-path]") ?? [])];

  // Neighbours were ranked for the text as it was.
  useLayoutEffect(() => setTrail([]), [JSON.stringify(inquiry)]);
  useLayoutEffect(() => {
    if (wanted.current === undefined) return;
    const row = rows().find(({ dataset }) => dataset.path === wanted.current) ?? rows()[0];
    (row ?? view.current?.querySelector("button"))?.focus();
    wanted.current = undefined;
  }, [trail]);

  async function open(path: string): Promise<void> {
    try {
      const neighbours = await askNeighbours.send({ ...inquiry, path });
      wanted.current = neighbours.siblings[0] ?? neighbours.children[0] ?? "";
      setError(undefined);
      setTrail((trail) => [...trail, { path, neighbours }]);
    } catch (failure) {
      setError((failure as Error).message);
    }
  }

  function back(): void {
    setTrail((trail) => {
      wanted.current = trail.at(-1)?.path;
      return trail.slice(0, -1);
    });
  }

  const actions: RowActions = {
    onChoose,
    onOpen(path) {
      opening.current = open(path);
    },
  };

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    const { key } = event;
    const isOnRow = (event.target as Element).matches("[data-path]");
    const isOurs =
      /^(?:Arrow\w+|\d)$/.test(key) || (key === "Escape" && opened) || (key === "Enter" && isOnRow);
    if (!isOurs || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    await opening.current;
    const all = rows();
    const place = all.findIndex((row) => row.parentElement?.contains(document.activeElement));
    const keyed = key === "Enter" ? all[place] : all.find(({ dataset }) => dataset.key === key);
    if (key === "ArrowDown") all[(place + 1) % all.length]?.focus();
    else if (key === "ArrowUp") all.at(Math.max(place, 0) - 1)?.focus();
    else if (key === "ArrowLeft" || key === "Escape") back();
    else if (key === "ArrowRight" && place >= 0) actions.onOpen(all[place].dataset.path ?? "");
    else if (keyed?.dataset.path) {
      keyed.focus();
      onChoose(keyed.dataset.path);
    }
  }

  const isBlank = !(inquiry.draft.url || inquiry.draft.title || inquiry.draft.description);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons inside
    <div ref={view} class="choices" onKeyDown={onKeyDown}>
      <ErrorNotice error={error} />
      {opened && <Around key={opened.path} opened={opened} onBack={back} {...actions} />}
      {!opened && groups.map((group) => <GroupList key={group.title} group={group} {...actions} />)}
      {groups.length === 0 ? (
        <p class="muted">{isBlank ? "Type a URL, a title or a description." : "Not enough to go on yet."}</p>
      ) : (
        <p class="keys muted">
          <kbd>Enter</kbd> chooses, <kbd>→</kbd> opens the categories around
          {opened && ", a digit chooses its row"}
        </p>
      )}
    </div>
  );
}

function GroupList({
  group: { title, remark, offers },
  ...actions
}: RowActions & { group: Group }): JSX.Element {
  return (
    <section data-group={title}>
      <h2>
        {title} {remark && <span class="remark">({remark})</span>}
      </h2>
      <ol>
        {offers.map(({ path, confidence, reason, examples }, place) => (
          // Keyed by place, so that the focus stays when the suggestions change under it.
          <ChoiceRow key={place} path={path} {...actions}>
            {confidence === undefined ? <span /> : <Confidence chance={confidence} />}
            <span>
              <Breadcrumb path={path} />
              <OrBelow path={path} among={offers} />
              <span class="reason">{reason}</span>
              {examples.length > 0 && <span class="examples">Lists {examples.join(", ")}</span>}
            </span>
          </ChoiceRow>
        ))}
      </ol>
    </section>
  );
}

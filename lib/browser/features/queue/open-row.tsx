import "./open-row.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseWebUrl } from "../../../core/url/url.ts";
import type { Decision } from "../../../odp/editing/decision.ts";
import { currentEntry } from "../../storage/user/decision-for.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { Neighbours, Suggestions } from "./destinations.tsx";
import { EntryTexts } from "./entry-texts.tsx";
import { KeyButton, KeyCap } from "./keys.tsx";
import { moveOf, proposalFor } from "./proposal.ts";
import { RejectReasons } from "./reject-reasons.tsx";
import { betterNearby, firstOffer, type Row } from "./row.ts";
import { Verdicts } from "./verdicts.tsx";
import { sentenceOf, type Workbench } from "./workbench.ts";

/** What stands in the place of the suggestions. */
type Panel = { kind: "search" } | { kind: "reject" } | { kind: "around"; path: string };

interface Props {
  row: Row;
  /** The entry that it repeats. */
  twin?: Row;
  workbench: Workbench;
  focusList(): void;
  /** Leads to the question about its category. */
  onQuestion(): void;
}

/** One entry with all that is known of it, and the ways to decide it. */
export function OpenRow({ row, twin, workbench, focusList, onQuestion }: Props): JSX.Element {
  const [panel, setPanel] = useState<Panel>();
  const view = useRef<HTMLElement>(null);
  const entry = currentEntry(row);
  const centre = (!row.review?.question && entry.category) || firstOffer(row)?.path;

  // At once, or the first letters of a quick search would be taken for decisions.
  useLayoutEffect(() => view.current?.querySelector<HTMLElement>("[role=combobox]")?.focus(), [panel]);

  function show(next?: Panel): void {
    focusList();
    setPanel(next);
  }

  function decide(decision?: Decision): void {
    show();
    workbench.decide(row, decision);
  }

  const actions = {
    onMove: (path: string): void => decide(moveOf(row, path)),
    onAround: (path: string): void => show({ kind: "around", path }),
  };

  return (
    <section ref={view} class="open-row" aria-label={`Entry ${row.number}`} data-open={row.url}>
      <a
        class="address"
        href={parseWebUrl(row.url)?.href}
        target="_blank"
        rel="noreferrer"
        aria-keyshortcuts="O"
      >
        <KeyCap keyName="O" />
        <span>{row.url}</span>
      </a>
      <EntryTexts
        texts={entry}
        original={row.edited && { title: row.entry.title, description: row.entry.description }}
        onChange={(texts) => workbench.reword(row, texts)}
        onLeave={focusList}
      />
      <Verdicts row={row} twin={twin} />
      {panel ? (
        <div class="row decisions">
          <KeyButton keyName="Escape" onClick={() => show()}>
            Back
          </KeyButton>
          <span>
            {panel.kind === "around" ? (
              "Around "
            ) : (
              <strong>{panel.kind === "search" ? "Move to" : "Reject as"}</strong>
            )}
            {panel.kind === "around" && <Breadcrumb path={panel.path} />}
          </span>
        </div>
      ) : (
        <div class="row decisions">
          <NextStep
            row={row}
            twin={twin}
            onDecide={decide}
            onQuestion={onQuestion}
            onSearch={() => show({ kind: "search" })}
          />
          <KeyButton keyName="K" onClick={() => decide({ kind: "keep" })}>
            Keep
          </KeyButton>
          <KeyButton keyName="M" onClick={() => show({ kind: "search" })}>
            Move…
          </KeyButton>
          <KeyButton keyName="R" onClick={() => show({ kind: "reject" })}>
            Reject…
          </KeyButton>
          {centre && (
            <KeyButton keyName="N" class="quiet" onClick={() => actions.onAround(centre)}>
              Neighbours
            </KeyButton>
          )}
        </div>
      )}
      {!panel && row.review && <Suggestions review={row.review} {...actions} />}
      {panel?.kind === "around" && (
        <Neighbours key={panel.path} path={panel.path} draft={entry} {...actions} />
      )}
      {panel?.kind === "search" && (
        <CategoryPicker
          allowsNew
          recent={workbench.recentMoves}
          onPick={actions.onMove}
          onCancel={() => show()}
        />
      )}
      {panel?.kind === "reject" && (
        <RejectReasons onReject={(reason) => decide({ kind: "reject", reason })} onCancel={() => show()} />
      )}
    </section>
  );
}

interface StepProps extends Pick<Props, "row" | "twin" | "onQuestion"> {
  onDecide(decision?: Decision): void;
  onSearch(): void;
}

/** What Enter does. On a row that is decided it does nothing, so that one Enter too many changes no decision. */
function NextStep({ row, twin, onDecide, onSearch, onQuestion }: StepProps): JSX.Element | null {
  if (row.decision) {
    return (
      <div class="next-step decided">
        <strong>{sentenceOf(row.decision)}</strong>
        <KeyButton keyName="Backspace" class="quiet" onClick={() => onDecide()}>
          Take back
        </KeyButton>
      </div>
    );
  }
  if (!row.review) return null;
  const proposal = proposalFor(row, twin);
  const better = proposal?.kind === "keep" && betterNearby(row);
  const withoutProposal = row.review.question
    ? { label: "Say which category is meant", act: onQuestion }
    : {
        label: firstOffer(row) ? "Search, if no suggestion is right" : "Search for its category",
        act: onSearch,
      };
  return (
    <div class="next-step">
      <KeyButton
        keyName="Enter"
        class="primary"
        onClick={() => (proposal ? onDecide(proposal) : withoutProposal.act())}
      >
        {!proposal && withoutProposal.label}
        {proposal?.kind === "keep" && "Keep it here"}
        {proposal?.kind === "reject" && `Reject: ${proposal.reason}`}
        {proposal?.kind === "move" && (
          <span>
            Move to <Breadcrumb path={proposal.path} />
          </span>
        )}
      </KeyButton>
      {better && (
        <KeyButton keyName="B" onClick={() => onDecide(moveOf(row, better))}>
          <span>
            Move to <Breadcrumb path={better} />
          </span>
        </KeyButton>
      )}
    </div>
  );
}

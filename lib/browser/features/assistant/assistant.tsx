import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Draft } from "../../../core/pageparse/page.ts";
import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { useSingleClicks } from "../../views/use-single-clicks.ts";
import { undoCorrection } from "../corrections/messages.ts";
import { Around } from "./around.tsx";
import { ChoiceRun } from "./choice-run.ts";
import { GroupList, trimmed } from "./choices.tsx";
import type { Destination } from "./destination.ts";
import { Remarks, Standing } from "./findings.tsx";
import { type Group, noteChoice } from "./messages.ts";
import { Outcome } from "./outcome.tsx";
import { RewriteOffer, useRewrite, type WriteTexts } from "./rewrite.tsx";
import { useAssessment } from "./use-assessment.ts";
import { useAwakeWorker } from "./use-awake-worker.ts";
import { type FormBeside, useKeys } from "./use-keys.ts";
import { useLevels } from "./use-levels.ts";
import { type SiteState, useSite } from "./use-site.ts";
import { useTrail } from "./use-trail.ts";
import { inWordsOf, Reader } from "./wording.ts";

interface Props {
  draft: Draft;
  destination: Destination;
  writeTexts: WriteTexts;
  form?: FormBeside;
  /** The draft comes from a private window, so no choice is remembered. */
  isPrivate?: boolean;
  askPermission?(url: string): Promise<boolean>;
}

const WAITING = {
  reading: "Reading the site…",
  asking: "Clew is asking for your permission in a small window.",
};

/** Suggestions and checks for a draft: beside a form, or in Clew's own window. */
export function Assistant({
  draft,
  destination,
  writeTexts,
  form,
  isPrivate,
  askPermission,
}: Props): JSX.Element {
  const reader = useContext(Reader);
  const view = useRef<HTMLDivElement>(null);
  const [onlyBelow, setOnlyBelow] = useState(false);
  const [revision, setRevision] = useState(0);
  const entry = draft.url || draft.description;
  const [run] = useState(() => new ChoiceRun(destination, entry));
  const [failure, setFailure] = useState<string>();
  const [siteState, readSite] = useSite(draft.url, askPermission);
  const site = typeof siteState === "object" ? siteState.page : undefined;
  const inquiry = { draft, onlyBelow, site };
  const { assessment, decided, recent, error, isCurrent, settle } = useAssessment(inquiry, revision);
  const { opened, open, back } = useTrail(inquiry, view);
  const levels = useLevels(inquiry);
  const rewriting = useRewrite(draft, decided, writeTexts);
  const wasRewrittenLast = useRef(false);
  const fail = ({ message }: Error): void => setFailure(message);

  async function follow(change: Promise<unknown>): Promise<void> {
    setFailure(undefined);
    await change.catch(fail);
    setRevision((count) => count + 1);
  }

  function choose(path: string, isCorrection = false): Promise<void> {
    wasRewrittenLast.current = false;
    // First, since a choice may leave the page. A busy database must not hold the choice up.
    if (!isPrivate) noteChoice.send({ path, url: draft.url }).catch(console.warn);
    if (!isCorrection) return follow(run.choose(path, entry));
    return follow(run.correct({ path, url: draft.url, page: entryWithSite(draft, site) }, entry));
  }

  function rewrite(): Promise<void> {
    if (rewriting.offer) wasRewrittenLast.current = true;
    return rewriting.apply().catch(fail);
  }

  const undoChoice = (): Promise<void> => follow(run.undo());
  const undoRewrite = (): Promise<void> => rewriting.undo().catch(fail);
  const undo = (): Promise<void> =>
    rewriting.canUndo && (wasRewrittenLast.current || !run.canUndo) ? undoRewrite() : undoChoice();

  const chooseRow = (path: string): Promise<void> => choose(levels.of(path));
  const goDown = async (path: string): Promise<unknown> => levels.lower(path) || open(path);
  const { raise } = levels;

  useKeys(view, { settle, choose: chooseRow, goDown, raise, back, undo, rewrite, fail }, form);
  useAwakeWorker();
  useSingleClicks();

  const decision = decided?.decision;
  const groups = trimmed([
    ...(decision?.kind === "move" ? [decidedGroup(decision.path)] : []),
    ...(assessment?.groups ?? []),
  ]);
  const chosen = run.chosenFor(entry);
  const offered = groups.flatMap(({ offers }) => offers.map(({ path }) => path));
  const actions = { onChoose: chooseRow, onOpen: (path: string) => goDown(path).catch(fail) };
  const isBlank = !(draft.url || draft.title || draft.description);
  const correction = assessment?.correction;
  return (
    <div ref={view} class="assistant" tabIndex={-1} aria-busy={!isCurrent}>
      <CategoryPicker
        label="Search all categories"
        hint="/"
        recent={recent}
        allowsNew
        within={onlyBelow ? draft.category : undefined}
        onPick={(path) => choose(path, !isPrivate)}
      />
      <div role="alert">{(error ?? failure) && <p class="notice error">{error ?? failure}</p>}</div>
      {assessment && <Standing {...assessment} decision={decision} category={draft.category} />}
      {assessment && (
        <div class="choices">
          {opened && <Around key={opened.path} opened={opened} onBack={back} {...actions} />}
          {!opened &&
            groups.map((group) => (
              <GroupList
                key={group.title}
                group={group}
                levels={levels}
                chances={assessment.chances}
                {...actions}
              />
            ))}
          {groups.length === 0 && (
            <p class="muted">
              {isBlank ? "Type a URL, a title or a description." : "Not enough to go on yet."}
            </p>
          )}
        </div>
      )}
      {groups.length > 0 && (
        <p class="keys muted">
          <kbd>Enter</kbd> {opened && "or a digit "}chooses, <kbd>←</kbd> goes {opened ? "back" : "up"},{" "}
          <kbd>→</kbd> shows neighbours
        </p>
      )}
      <div role="status" class="outcome">
        {run.outcome && <Outcome {...run.outcome} onUndo={run.canUndo ? undoChoice : undefined} />}
      </div>
      {assessment && <Remarks {...assessment} paths={chosen ? [chosen] : offered} />}
      <RewriteOffer {...rewriting} draft={draft} apply={rewrite} undo={undoRewrite} />
      <div role="status">{siteState && <SiteNotice state={siteState} />}</div>
      <div class="row tools">
        <button type="button" disabled={!draft.url} onClick={() => siteState !== "reading" && readSite()}>
          Read the site
        </button>
        {draft.category && (
          <label>
            <input
              type="checkbox"
              role="switch"
              aria-checked={onlyBelow}
              checked={onlyBelow}
              onChange={() => setOnlyBelow(!onlyBelow)}
            />
            {inWordsOf(reader, "Only below the category I am in")}
          </label>
        )}
        {correction && (
          <button type="button" class="quiet" onClick={() => follow(undoCorrection.send(correction))}>
            Forget my correction
          </button>
        )}
      </div>
    </div>
  );
}

function decidedGroup(path: string): Group {
  return { title: "Your decision", offers: [{ path, reason: "moved here in the queue", examples: [] }] };
}

function SiteNotice({ state }: { state: SiteState }): JSX.Element {
  if (typeof state === "string") return <p class="notice">{WAITING[state]}</p>;
  const isAlarming = state.state !== "alive" && state.state !== "unchecked";
  return (
    <p class={isAlarming ? "notice warning" : "notice"} data-site={state.state}>
      {state.message}
    </p>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Draft } from "../../../core/pageparse/page.ts";
import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { CategoryPicker } from "../../views/category-picker.tsx";
import { InferredNote } from "../../views/inferred-note.tsx";
import { useSingleClicks } from "../../views/use-single-clicks.ts";
import { undoCorrection } from "../corrections/messages.ts";
import { ChoiceRun } from "./choice-run.ts";
import { Choices } from "./choices.tsx";
import type { Destination } from "./destination.ts";
import { Remarks, Standing } from "./findings.tsx";
import { useAssessment } from "./use-assessment.ts";
import { useAwakeWorker } from "./use-awake-worker.ts";
import { type SiteState, useSite } from "./use-site.ts";

interface Props {
  draft: Draft;
  destination: Destination;
  /** The draft comes from a private window, so a category picked by search is not remembered. */
  isPrivate?: boolean;
  askPermission?(url: string): Promise<boolean>;
}

const WAITING = {
  reading: "Reading the site…",
  asking: "Clew is asking for your permission in a small window.",
};

/** Suggestions and checks for a draft: beside a form, or in Clew's own window. */
export function Assistant({ draft, destination, isPrivate, askPermission }: Props): JSX.Element {
  const [onlyBelow, setOnlyBelow] = useState(false);
  const [revision, setRevision] = useState(0);
  const entry = draft.url || draft.description;
  const [run] = useState(() => new ChoiceRun(destination, entry));
  const [failure, setFailure] = useState<string>();
  const [siteState, readSite] = useSite(draft.url, askPermission);
  const site = typeof siteState === "object" ? siteState.page : undefined;
  const inquiry = { draft, onlyBelow, site };
  const { assessment, error, isCurrent } = useAssessment(inquiry, revision);
  useAwakeWorker();
  useSingleClicks();
  const view = useRef<HTMLDivElement>(null);

  async function follow(change: Promise<void>): Promise<void> {
    setFailure(undefined);
    await change.catch(({ message }: Error) => setFailure(message));
    setRevision((count) => count + 1);
  }

  const choose = (path: string): Promise<void> => follow(run.choose(path, entry));
  const correct = (path: string): Promise<void> =>
    follow(run.correct({ path, url: draft.url, page: entryWithSite(draft, site) }, entry));
  const forget = (key: string): Promise<void> => follow(undoCorrection.send(key));

  function undo(): void {
    // The Undo button is about to go.
    if (run.canUndo) view.current?.querySelector<HTMLElement>("[data-path]")?.focus();
    void follow(run.undo());
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isInText = (event.target as Element).matches("[type=text]");
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isInText) return;
    // The browser would undo the last typing in the form.
    event.preventDefault();
    undo();
  }

  const { correction, groups = [] } = assessment ?? {};
  const chosen = run.chosenFor(entry);
  const offered = groups.flatMap(({ offers }) => offers.map(({ path }) => path));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside
    <div ref={view} class="assistant" aria-busy={!isCurrent} onKeyDown={onKeyDown}>
      <div class="row">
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
            Only below the category I am in
          </label>
        )}
      </div>
      <div role="status">{siteState && <SiteNotice state={siteState} />}</div>
      <div role="alert">{(error ?? failure) && <p class="notice error">{error ?? failure}</p>}</div>
      {assessment && <Standing {...assessment} />}
      {assessment && <Choices inquiry={inquiry} groups={assessment.groups} onChoose={choose} />}
      <div role="status" class="outcome">
        {run.message && (
          <p class="notice">
            <span>{run.message}</span>
            {run.canUndo && (
              <button type="button" onClick={undo}>
                Undo
              </button>
            )}
          </p>
        )}
      </div>
      <InferredNote paths={chosen ? [chosen] : offered} />
      {assessment && <Remarks {...assessment} />}
      <CategoryPicker
        label={isPrivate ? "Choose another" : "Correct it"}
        allowsNew
        within={onlyBelow ? draft.category : undefined}
        onPick={isPrivate ? choose : correct}
      />
      {correction && (
        <button type="button" class="quiet" onClick={() => forget(correction)}>
          Forget my correction
        </button>
      )}
    </div>
  );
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

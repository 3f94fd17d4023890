import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { entryWithSite } from "../../directory/entry-with-site.ts";
import type { Draft } from "../../pageparse/page.ts";
import { CategoryPicker } from "../../ui/category-picker.tsx";
import { revertCorrection, saveCorrection, undoCorrection } from "../corrections/messages.ts";
import { Choices } from "./choices.tsx";
import type { Destination } from "./destination.ts";
import { Remarks, Standing } from "./findings.tsx";
import { explained, useAssessment } from "./use-assessment.ts";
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
  const [outcome, setOutcome] = useState(destination.arrival);
  const [failure, setFailure] = useState<string>();
  const [siteState, readSite] = useSite(draft.url, askPermission);
  const site = typeof siteState === "object" ? siteState.page : undefined;
  const inquiry = { draft, onlyBelow, site };
  const { assessment, error, isCurrent } = useAssessment(inquiry, revision);
  useAwakeWorker();
  const view = useRef<HTMLDivElement>(null);
  const fail = (cause: Error): void => setFailure(explained(cause));
  const refresh = (): void => setRevision((count) => count + 1);
  const forget = (key: string): Promise<void> => undoCorrection.send(key).then(refresh, fail);

  async function take(path: string, receipt?: string): Promise<void> {
    setOutcome({ ...(await destination.take(path, receipt)), receipt });
  }

  function choose(path: string): void {
    setFailure(undefined);
    take(path).catch(fail);
  }

  async function correct(path: string): Promise<void> {
    setFailure(undefined);
    const saving = saveCorrection.send({ path, url: draft.url, page: entryWithSite(draft, site) });
    const receipt = (await saving.catch(fail)) ?? undefined;
    refresh();
    await take(path, receipt).catch(fail);
  }

  const canUndo = Boolean(outcome?.undo ?? outcome?.receipt);
  function undo(): void {
    if (outcome?.receipt) revertCorrection.send(outcome.receipt).then(refresh, fail);
    setOutcome(outcome?.undo?.() ?? { message: "Clew has taken back this correction." });
    view.current?.querySelector<HTMLElement>("[data-path]")?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isInText = (event.target as Element).matches("[type=text]");
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isInText) return;
    // The browser would undo the last typing in the form.
    event.preventDefault();
    if (canUndo) undo();
  }

  const { correction } = assessment ?? {};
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
        {outcome && (
          <p class="notice">
            <span>{outcome.message}</span>
            {canUndo && (
              <button type="button" onClick={undo}>
                Undo
              </button>
            )}
          </p>
        )}
      </div>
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

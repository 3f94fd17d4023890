import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../../core/pageparse/page.ts";
import { type Texts, tidy } from "../../../odp/editing/tidy.ts";
import type { Decided } from "../../storage/user/decision-for.ts";
import { Outcome } from "./outcome.tsx";

const FIELDS = ["title", "description"] as const;

/** Puts texts into the draft's fields, and gives the draft as it then is. */
export type WriteTexts = (texts: Texts, isUndo: boolean) => Promise<Draft>;

export interface Rewrite {
  /** Better texts than the draft's: those edited in the queue, or else its own, tidied. */
  offer?: { texts: Texts; isFromQueue: boolean };
  /** An offer was applied, and nothing has been typed in its fields since. */
  canUndo: boolean;
  apply(): Promise<void>;
  undo(): Promise<void>;
}

export function useRewrite(draft: Draft, decided: Decided | undefined, write: WriteTexts): Rewrite {
  const [applied, setApplied] = useState<{ before: Texts; after: Texts }>();
  const differs = (texts: Texts): boolean => FIELDS.some((field) => texts[field] !== draft[field]);
  const canUndo = applied !== undefined && !differs(applied.after);
  const offers = [
    ...(decided?.isEdited ? [{ texts: decided.entry, isFromQueue: true }] : []),
    { texts: tidy(draft), isFromQueue: false },
  ];
  const offer = canUndo ? undefined : offers.find(({ texts }) => differs(texts));
  return {
    offer,
    canUndo,
    async apply() {
      if (!offer) return;
      // Only these two may reach the page.
      const { title, description } = offer.texts;
      setApplied({ before: draft, after: await write({ title, description }, false) });
    },
    async undo() {
      if (!canUndo) return;
      await write({ title: applied.before.title, description: applied.before.description }, true);
      setApplied(undefined);
    },
  };
}

interface Props extends Rewrite {
  draft: Draft;
}

export function RewriteOffer({ draft, offer, canUndo, apply, undo }: Props): JSX.Element {
  const changed = FIELDS.filter((field) => offer && offer.texts[field] !== draft[field]);
  // So it is all the while that a description is being typed, which need not be shown twice.
  const lacksOnlyStop = changed.length === 1 && offer?.texts.description === `${draft.description}.`;
  return (
    <>
      {offer && (
        <section class="rewrite">
          <div>
            {lacksOnlyStop ? (
              <p class="muted">The description has no final stop.</p>
            ) : (
              <>
                <h2>{offer.isFromQueue ? "As you edited it in the queue" : "Tidied"}</h2>
                {changed.map((field) => (
                  <p key={field} class={field} dir="auto">
                    {offer.texts[field]}
                  </p>
                ))}
              </>
            )}
          </div>
          <button type="button" aria-keyshortcuts="T" onClick={apply}>
            {lacksOnlyStop ? "Add it" : "Apply"} <kbd aria-hidden>T</kbd>
          </button>
        </section>
      )}
      <div role="status" class="rewritten">
        {canUndo && <Outcome message="The new text is in the form." isDone onUndo={undo} />}
      </div>
    </>
  );
}

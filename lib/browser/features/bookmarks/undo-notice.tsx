import type { JSX } from "preact";
import type { ChangeRecord } from "../../../catalogue/own-folders/change-record.ts";
import { countOf } from "../../../core/text/count.ts";

const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function UndoNotice({ record, onUndo }: { record: ChangeRecord; onUndo(): void }): JSX.Element {
  const { state, moves, deletions, madeAt } = record;
  const [verb, count] = deletions.length > 0 ? ["deleted", deletions.length] : ["moved", moves.length];
  const text = {
    applied: `Clew ${verb} ${countOf(count, "bookmark")} on ${TIME.format(madeAt)}.`,
    applying: "The last change was interrupted, and only a part of it may have been made.",
    undoing: "Undoing the last change was interrupted.",
  }[state];
  return (
    <p class={state === "applied" ? "notice row undo" : "notice warning row undo"}>
      <span>{text}</span>
      <button type="button" onClick={onUndo}>
        {state === "undoing" ? "Finish undoing" : "Undo"}
      </button>
    </p>
  );
}

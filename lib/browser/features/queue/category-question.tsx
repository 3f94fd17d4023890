import type { JSX } from "preact";
import { countOf } from "../../../core/text/count.ts";
import { readable, readablePath } from "../../../core/tree/path.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { CategoryPicker } from "../../views/category-picker.tsx";
import type { Row } from "./row.ts";

interface Props {
  rows: Row[];
  /** An empty path means none. */
  onAnswer(rows: Row[], path: string): void;
  onAllAsWritten(rows: Row[]): void;
}

/** Asks what a category means that Clew could not resolve, once for all the entries in it. */
export function CategoryQuestion({ rows, onAnswer, onAllAsWritten }: Props): JSX.Element | null {
  const open = rows.filter(({ filedIn }) => filedIn === undefined);
  const asking = open.find(({ review }) => review?.question);
  if (!asking?.review?.question) return null;
  const { candidates, missing } = asking.review.question;
  const typed = asking.entry.category;
  const concerned = open.filter(({ entry }) => entry.category === typed);
  const answer = (path: string): void => onAnswer(concerned, path);
  // A queue from today's directory may name dozens of categories that an older index lacks.
  const lacking = open.filter(({ review }) => review?.question?.missing);
  const lackingPaths = new Set(lacking.map(({ review }) => review?.question?.missing));
  return (
    <section class="notice question" aria-label="Which category?">
      <p>
        <strong>
          {missing ? `The index has no ${readablePath(missing)}.` : `Which category is “${readable(typed)}”?`}
        </strong>{" "}
        Clew judges {countOf(concerned.length, "entry", "entries")} once you answer.
      </p>
      <div class="row">
        {candidates.map((path) => (
          <button key={path} type="button" onClick={() => answer(path)}>
            <Breadcrumb path={path} />
          </button>
        ))}
        <button type="button" class="quiet" onClick={() => answer(missing ?? "")}>
          {missing ? "It is right as written" : "No category"}
        </button>
        {missing && lackingPaths.size > 1 && (
          <button type="button" class="quiet" onClick={() => onAllAsWritten(lacking)}>
            Take all {lackingPaths.size} unknown paths as written
          </button>
        )}
        <CategoryPicker key={typed} label="Another" onPick={answer} />
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readable } from "../../../core/tree/path.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { SiteLink } from "../../views/site-link.tsx";
import { SuggestionList } from "../../views/suggestion-list.tsx";
import type { Review } from "./messages.ts";
import type { Row } from "./row.ts";

const VERDICTS = { no: "Probably misplaced", unsure: "Unsure", yes: "Fits" };

export function QueueRow({ row }: { row: Row }): JSX.Element {
  const { number, entry, review } = row;
  // The table is drawn again after each entry's review, and only that row has changed.
  return useMemo(
    () => (
      <tr data-url={entry.url} data-fit={review?.fit?.verdict}>
        <td class="muted">{number}</td>
        <td>
          <SiteLink url={entry.url} title={entry.title} />
          <div class="description">{entry.description}</div>
        </td>
        <td>
          <Findings row={row} />
        </td>
        <td>{review ? <Suggestions review={review} /> : <span class="muted">Not checked yet</span>}</td>
      </tr>
    ),
    [row],
  );
}

function Findings({ row: { entry, review, duplicateOf, reading } }: { row: Row }): JSX.Element {
  const elsewhere = review?.listedIn.filter((path) => path !== entry.category) ?? [];
  const isListedHere = review?.listedIn.includes(entry.category);
  return (
    <>
      {review?.fit && (
        <p>
          <strong class={`mark ${review.fit.verdict}`}>{VERDICTS[review.fit.verdict]}</strong>{" "}
          {review.fit.verdict !== "yes" && review.fit.reason}
        </p>
      )}
      {duplicateOf && (
        <p>
          <strong class="mark duplicate">Duplicate of #{duplicateOf}</strong>
        </p>
      )}
      {reading && <p class={`site ${reading.state}`}>{reading.message}</p>}
      {elsewhere.length > 0 && (
        <p>
          {isListedHere ? "Also listed" : "Listed"} in {elsewhere.map(readable).join("; ")}
        </p>
      )}
    </>
  );
}

function Suggestions({ review: { answer, suggestions, notes } }: { review: Review }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  if (suggestions.length === 0) return <span class="muted">{notes[0] ?? "Not enough to go on"}</span>;
  return (
    <>
      {answer && answer !== suggestions[0].path && (
        <p>
          <span class="muted">Belongs in</span> <Breadcrumb path={answer} />
        </p>
      )}
      <SuggestionList suggestions={showsAll ? suggestions : suggestions.slice(0, 1)} />
      {notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
      {suggestions.length > 1 && (
        <button
          type="button"
          class="quiet more"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? "Fewer" : `${suggestions.length - 1} more`}
        </button>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { Listing } from "../../views/listing.tsx";
import type { Assessment } from "./messages.ts";

const VERDICTS = { yes: "Fits here.", no: "Does not fit here.", unsure: "Unsure whether it fits here." };
const FIELDS = { title: "Title", description: "Description" };

/** What an editor wants to know before choosing: whether the entry can stay, and whether it is listed already. */
export function Standing({ fit, listing }: Assessment): JSX.Element {
  return (
    <>
      {fit && (
        <p data-fit={fit.verdict}>
          <strong>{VERDICTS[fit.verdict]}</strong> {fit.reason}
        </p>
      )}
      {listing && <Listing listing={listing} />}
    </>
  );
}

export function Remarks({ notes, hints }: Assessment): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="note muted">
          {note}
        </p>
      ))}
      {hints.length > 0 && (
        <section class="hints">
          <h2>Style guide</h2>
          <ul>
            {hints.map(({ field, advice }) => (
              <li key={field + advice}>
                <span class="muted">{FIELDS[field]}:</span> {advice}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

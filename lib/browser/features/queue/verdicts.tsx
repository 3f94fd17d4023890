import type { JSX } from "preact";
import { currentEntry } from "../../storage/user/decision-for.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { BETTER_NEARBY, FITS, MISPLACED, UNSURE } from "./findings.ts";
import type { Reading, Row } from "./row.ts";
import { sentenceOf } from "./workbench.ts";

const WARNINGS = { adult: "Perhaps adult.", spam: "Perhaps spam." };
const SITE_TONES: Record<Reading["state"], string> = {
  alive: "plain",
  dead: "bad",
  parked: "bad",
  moved: "doubtful",
  unchecked: "plain",
};

/** All that Clew found about a row, each with its reason. `twin` is the entry that it repeats. */
export function Verdicts({ row, twin }: { row: Row; twin?: Row }): JSX.Element {
  const { review, reading } = row;
  const { category } = currentEntry(row);
  const fit = [MISPLACED, BETTER_NEARBY, UNSURE, FITS].find(({ holds }) => holds(row));
  const listing = review?.listing;
  const listedIn = listing?.paths.filter((path) => !listing.isExact || path !== category) ?? [];
  return (
    <div class="verdicts">
      {category && (
        <p>
          <span class="muted">In</span> <Breadcrumb path={category} />
        </p>
      )}
      {!review && <p class="muted">Not checked yet.</p>}
      {review?.question && (
        <p class="doubtful">Clew does not know which category this is, so it has not judged the fit.</p>
      )}
      {fit && (
        <p>
          <strong class={fit.tone}>{fit.label}.</strong> {review?.fit?.reason}
        </p>
      )}
      {review?.warnings.map(({ kind, reason }) => (
        <p key={kind} data-warning={kind}>
          <strong class="bad">{WARNINGS[kind]}</strong> {reason}
        </p>
      ))}
      {twin && (
        <p>
          <strong class="doubtful">Repeats #{twin.number}.</strong> <bdi>{currentEntry(twin).title}</bdi>{" "}
          <span class="muted">{twin.decision ? sentenceOf(twin.decision) : "Not decided yet"}</span>
        </p>
      )}
      {reading && <p class={`site ${SITE_TONES[reading.state]}`}>{reading.message}</p>}
      {listedIn.map((path) => (
        <p key={path} data-listed-in={path}>
          <span class="muted">{listing?.isExact ? "Listed in" : `${listing?.key} is listed in`}</span>{" "}
          <Breadcrumb path={path} />
        </p>
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { UNCOVERED_MESSAGES } from "../../../core/classify/coverage.ts";
import { readablePath } from "../../../core/tree/path.ts";
import type { Decision } from "../../../odp/editing/decision.ts";
import type { Fit } from "../../../odp/editing/fit-verdict.ts";
import { branchKindOf } from "../../../odp/tree/branches.ts";
import { askInferred } from "../../views/find-categories.ts";
import { InferredNote } from "../../views/inferred-note.tsx";
import { Listing } from "../../views/listing.tsx";
import { shortNameOf } from "../../views/short-name.ts";
import { useReply } from "../../views/use-reply.ts";
import type { Assessment } from "./messages.ts";
import { inWordsOf, Reader } from "./wording.ts";

const VERDICTS = {
  editor: { yes: "Fits here.", no: "Does not fit here.", unsure: "Unsure whether it fits here." },
  owner: {
    yes: "This category suits your site.",
    no: "This category does not suit your site.",
    unsure: "Check whether a category below suits your site better.",
  },
};
const WARNINGS = {
  editor: { spam: "May be spam.", adult: "May be adult." },
  owner: { spam: "An editor may take this for spam.", adult: "Sites for adults are listed apart." },
};
/** The last name alone may be "Standard" or "Breeders". */
const TELLING_NAMES = 3;
const FIELDS = { title: "Title", description: "Description" };

interface StandingProps extends Assessment {
  decision?: Decision;
  /** The form's own. */
  category: string;
}

/** What to know before choosing: whether the entry can stay, what speaks against it, and whether it is listed already. */
export function Standing(props: StandingProps): JSX.Element {
  const { fit, warnings, listing, decision, isLocal, category } = props;
  const reader = useContext(Reader);
  // An editor knows that a site may be listed both ways, but an owner would take "suits" for the last word.
  const goesByPlace =
    reader === "owner" && isLocal && fit?.verdict !== "no" && branchKindOf(category) === "topical";
  return (
    <>
      {decision && decision.kind !== "move" && (
        <p class="notice" data-decision={decision.kind}>
          In the queue you decided to <strong>{decision.kind}</strong> it
          {decision.kind === "reject" && decision.reason ? `: ${decision.reason}` : "."}
        </p>
      )}
      {warnings.map(({ kind, reason }) => (
        <p key={kind} class="notice warning" data-warning={kind}>
          <strong>{WARNINGS[reader][kind]}</strong> {reason}
        </p>
      ))}
      {fit && !goesByPlace && <Verdict {...fit} />}
      {fit && goesByPlace && (
        <p>
          <strong>A local site is listed by its place first.</strong>
        </p>
      )}
      {listing && <Listing listing={listing} />}
    </>
  );
}

function Verdict({ verdict, reason, betterIn }: Fit): JSX.Element {
  const reader = useContext(Reader);
  if (betterIn) {
    const near = reader === "owner" ? "Close, but your site would do better in" : "Right branch, better in";
    const start = verdict === "no" ? `${VERDICTS[reader].no} Better in` : near;
    return (
      <p data-fit={verdict} data-better-in={betterIn} title={betterIn}>
        {start} <strong>{readablePath(betterIn.split("/").slice(-TELLING_NAMES).join("/"))}</strong>.
      </p>
    );
  }
  return (
    <p data-fit={verdict}>
      <strong>{VERDICTS[reader][verdict]}</strong> {reader === "editor" && reason}
    </p>
  );
}

/** `paths` are the categories that are offered, or the one that was chosen. */
export function Remarks({ notes, hints, uncovered, paths }: Assessment & { paths: string[] }): JSX.Element {
  const reader = useContext(Reader);
  const isAboutIndex = (note: string): boolean =>
    Boolean(uncovered && note === UNCOVERED_MESSAGES[uncovered]);
  return (
    <>
      {reader === "owner" ? <InferredForOwner paths={paths} /> : <InferredNote paths={paths} />}
      {notes.map((note) => (
        <p key={note} class="note muted">
          {reader === "owner" && isAboutIndex(note)
            ? "Curlie may have a better category than Clew knows."
            : note}
        </p>
      ))}
      {hints.length > 0 && (
        <section class="hints">
          <h2>{inWordsOf(reader, "Style guide")}</h2>
          {[...Map.groupBy(hints, ({ field }) => field)].map(([field, ofField]) => (
            <p key={field}>
              <span class="muted">{FIELDS[field]}:</span> {ofField.map(({ advice }) => advice).join(" ")}
            </p>
          ))}
        </section>
      )}
    </>
  );
}

function InferredForOwner({ paths: [first] }: { paths: string[] }): JSX.Element | null {
  const { value = [] } = useReply(async () => (first ? askInferred.send([first]) : []), [first]);
  if (!value.includes(first)) return null;
  return <p class="inferred muted">Curlie may have another name for {shortNameOf(first)}.</p>;
}

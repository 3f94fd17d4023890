import type { JSX } from "preact";
import { languageName } from "../../odp/tree/languages.ts";
import type { Result } from "../classify/classify.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { CopyButton, CurlieLink } from "./category-buttons.tsx";

interface Props {
  result: Result;
  about?: "page" | "link";
}

/** The category that Clew is sure of, and what the user's own data added. */
export function Answer({
  result: { answer, language, notes, uncovered },
  about = "page",
}: Props): JSX.Element {
  const subject = language === "en" ? `This ${about}` : `This ${about}, in ${languageName(language)},`;
  return (
    <section class="answer" data-answer={answer ?? ""}>
      <h2>{answer ? `${subject} belongs in` : uncovered ? "No answer" : "No sure answer"}</h2>
      {answer ? (
        <p class="path">
          <Breadcrumb path={answer} />
          <CopyButton path={answer} />
          <CurlieLink path={answer} />
        </p>
      ) : (
        !uncovered && <p class="path muted">These are the likeliest places.</p>
      )}
      {notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { UNCOVERED_MESSAGES } from "../../core/classify/coverage.ts";
import type { Headline } from "../../core/classify/headline.ts";
import { depthOf, readablePath } from "../../core/tree/path.ts";
import { languageName } from "../../odp/tree/languages.ts";
import type { Result } from "../classify/result.ts";
import { ownPageUrl } from "../runtime/own-page.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { CopyButton, CurlieLink } from "./category-buttons.tsx";

/** Below this chance another place or topic is about as likely, as where a town has namesakes. */
const LEAST_CHANCE_OF_A_SURE_PLACE = 0.5;

interface Props {
  result: Result;
  about: "page" | "link";
}

/** The one thing to say first, and what the user's own data added. */
export function Answer(props: Props): JSX.Element {
  const { answer, isLocal, regional, abroad, topics, notes } = props.result;
  const isByPlace = isLocal && regional.length > 0;
  const isByTopic = !isByPlace && abroad !== undefined && topics.length > 0;
  const View = isByPlace ? PlaceAnswer : isByTopic ? TopicAnswer : PlainAnswer;
  return (
    <section class="answer" data-answer={isByPlace ? regional[0].path : (answer ?? "")}>
      <View {...props} />
      {notes
        .filter((note) => !isByTopic || note !== UNCOVERED_MESSAGES.language)
        .map((note) => (
          <p class="note" key={note}>
            {note}
          </p>
        ))}
    </section>
  );
}

function PlainAnswer({ result: { headline, language, uncovered }, about }: Props): JSX.Element {
  if (headline.sure) return <Statement lead={`${subjectOf(about, language)} belongs in`} {...headline} />;
  return (
    <>
      <h2>{uncovered ? "No answer" : "No sure answer"}</h2>
      {!uncovered && <p class="path muted">These are the likeliest categories.</p>}
    </>
  );
}

function PlaceAnswer({ result: { regional, whyLocal } }: Props): JSX.Element {
  const [{ path, topic, confidence }] = regional;
  const verb = confidence >= LEAST_CHANCE_OF_A_SURE_PLACE ? "belongs" : "probably belongs";
  const lacksTopic = topic !== "" && !path.endsWith(`/${topic}`);
  return (
    <>
      <Statement lead={`This local site ${verb} in`} sure={path} />
      <p class="note">{whyLocal}</p>
      {lacksTopic && (
        <p class="note">
          Its full topic is <Breadcrumb path={topic} />.
        </p>
      )}
    </>
  );
}

function TopicAnswer({ result: { abroad, topics, headline, language }, about }: Props): JSX.Element {
  const { sure = null, probably } = abroad?.topic ?? {};
  const subject = subjectOf(about, language);
  return (
    <div data-topic={topics[0].path}>
      {sure || probably ? (
        <Statement lead={`${subject} is about`} sure={sure} probably={probably} />
      ) : (
        <h2>{subject} has no sure topic.</h2>
      )}
      {headline.sure && (
        <p class="path branch">
          <span>
            It belongs in <HeadlinePath {...headline} />
          </span>
          <CopyButton path={headline.probably ?? headline.sure} />
          <CurlieLink path={headline.probably ?? headline.sure} />
        </p>
      )}
      {abroad?.isUnlisted && (
        <p class="note">
          The index in use has no categories in {languageName(language)}.{" "}
          <a href={ownPageUrl("index")} target="_blank" rel="noopener">
            Update the index
          </a>
        </p>
      )}
    </div>
  );
}

function Statement({ lead, ...headline }: Headline & { lead: ComponentChildren }): JSX.Element {
  const path = headline.probably ?? headline.sure ?? "";
  return (
    <>
      <h2>{lead}</h2>
      <p class="path">
        <span>
          <HeadlinePath {...headline} />
        </span>
        <CopyButton path={path} />
        <CurlieLink path={path} />
      </p>
    </>
  );
}

/** "Computers, probably Programming" */
function HeadlinePath({ sure, probably }: Headline): JSX.Element {
  const further = probably?.split("/").slice(depthOf(sure ?? ""));
  return (
    <>
      {sure && <Breadcrumb path={sure} />}
      {further && (
        <span class="probably" data-probably={probably}>
          {sure ? ", probably " : "probably "}
          <bdi>{readablePath(further.join("/"))}</bdi>
        </span>
      )}
    </>
  );
}

function subjectOf(about: Props["about"], language: string): string {
  return language === "en" ? `This ${about}` : `This ${about}, in ${languageName(language)},`;
}

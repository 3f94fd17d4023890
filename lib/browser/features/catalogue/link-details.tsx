import type { JSX } from "preact";
import type { Bookmark } from "../../../catalogue/links/bookmark.ts";
import { beliefOfChances } from "../../../catalogue/links/chances.ts";
import type { Context } from "../../../catalogue/links/link.ts";
import { openableUrl } from "../../../catalogue/links/openable-url.ts";
import { beliefOfLink } from "../../../catalogue/links/placement.ts";
import { chanceWithin } from "../../../core/classify/belief.ts";
import type { Suggestion } from "../../../core/classify/classify.ts";
import { shownOf } from "../../../core/classify/shown.ts";
import { pickPaths } from "../../../core/classify/suggest.ts";
import { titleOfContext } from "../../../core/theseus/link-title.ts";
import { siteOf } from "../../../core/url/site.ts";
import type { LinkRow } from "../../storage/user/rows.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { dayOf } from "../../views/day.ts";
import { SuggestionList } from "../../views/suggestion-list.tsx";

const ALTERNATIVES = 3;

export interface LinkActions {
  onMove(key: string, category: string): void;
  onForget(site: string): void;
}

/** Where a link may belong, by falling chance. The reason for each is the title or anchor that speaks most for it. */
export function likelyCategoriesOf(row: LinkRow, byLanguage?: boolean): Suggestion[] {
  const belief = beliefOfLink(row, byLanguage);
  const sources = [
    ...row.bookmarks.map((each) => ({ ...each, words: each.title })),
    ...row.contexts.map((each) => ({ ...each, words: titleOfContext(each.contextPath) })),
  ];
  const suggestions = pickPaths(belief, ALTERNATIVES).map((path) => {
    const chances = sources.map(({ chances, topics = [] }) =>
      chanceWithin(beliefOfChances([...chances, ...topics]), path),
    );
    const { words } = sources[chances.indexOf(Math.max(...chances))];
    return { path, confidence: chanceWithin(belief, path), words: [words || row.url] };
  });
  return shownOf({ suggestions });
}

/** Why a link is where it is, and where else it could go. */
export function LinkDetails(props: LinkActions & { row: LinkRow; byLanguage?: boolean }): JSX.Element {
  const { row, byLanguage, onMove, onForget } = props;
  const alternatives = likelyCategoriesOf(row, byLanguage);
  const isLinkedByOwnSite = row.contexts.some(({ page }) => siteOf(page) === siteOf(row.url));
  const forgetButton = (url: string): JSX.Element => (
    <button type="button" class="danger" onClick={() => onForget(siteOf(url))}>
      Forget {siteOf(url)}…
    </button>
  );
  return (
    <div class="link-details">
      <ul class="sources" aria-label="Context paths">
        {row.bookmarks.map((bookmark, place) => (
          <li key={place}>
            <BookmarkSource {...bookmark} />
          </li>
        ))}
        {row.contexts.toReversed().map((context) => (
          <li key={context.page}>
            <ContextSource {...context} />
            {forgetButton(context.page)}
          </li>
        ))}
      </ul>
      {alternatives.length > 0 && (
        <SuggestionList
          label="Likely categories"
          suggestions={alternatives}
          controlsOf={({ path }) =>
            path !== row.category &&
            !row.alsoIn?.includes(path) && (
              <button type="button" aria-label={`Move here: ${path}`} onClick={() => onMove(row.key, path)}>
                Move here
              </button>
            )
          }
        />
      )}
      {!isLinkedByOwnSite && forgetButton(row.url)}
    </div>
  );
}

function ContextSource({ page, contextPath, listedIn, seenAt }: Context): JSX.Element {
  return (
    <div>
      <Phrases phrases={contextPath} />
      <small class="muted">
        {listedIn ? ["Listed in ", <Breadcrumb key="in" path={listedIn} />] : "Linked"} on{" "}
        <a href={openableUrl(page)} title={page} target="_blank" rel="noreferrer">
          {siteOf(page)}
        </a>
        , seen {dayOf(seenAt)}
      </small>
    </div>
  );
}

function BookmarkSource({ url, title, description = "", folders, tags, addedAt }: Bookmark): JSX.Element {
  return (
    <div>
      <Phrases phrases={[title, description, ...folders.toReversed()].filter(Boolean)} />
      <small class="muted">
        <a href={openableUrl(url)} title={url} target="_blank" rel="noreferrer">
          Your bookmark
        </a>
        {addedAt !== undefined && ` of ${dayOf(addedAt)}`}
        {tags.length > 0 && `, tagged ${tags.join(", ")}`}
      </small>
    </div>
  );
}

function Phrases({ phrases }: { phrases: string[] }): JSX.Element {
  return (
    <div class="phrases">
      {phrases.map((phrase, place) => [place > 0 && " ‹ ", <bdi key={phrase}>{phrase}</bdi>])}
    </div>
  );
}

import type { JSX } from "preact";
import { countOf } from "../../../core/text/count.ts";
import { readExtras } from "../../storage/user/exchange.ts";
import { useLive } from "../../views/use-live.ts";

/** A bookmarklet's address is a whole program. */
const LONGEST_SHOWN_ADDRESS = 100;

/** The imported bookmarks that are no web pages. Their addresses can run scripts, so none is a link. */
export function OtherBookmarks(): JSX.Element | null {
  const { value: extras = [] } = useLive(readExtras, []);
  const bookmarks = extras.filter((extra) => extra.kind === "bookmark");
  if (bookmarks.length === 0) return null;
  return (
    <details class="other-bookmarks">
      <summary>{countOf(bookmarks.length, "other bookmark")}</summary>
      <p class="muted">These are not web pages, so they have no category. Every export includes them.</p>
      <ul>
        {bookmarks.map(({ url, title }, place) => (
          <li key={place}>
            <bdi>{title}</bdi> <small class="muted">{url.slice(0, LONGEST_SHOWN_ADDRESS)}</small>
          </li>
        ))}
      </ul>
    </details>
  );
}

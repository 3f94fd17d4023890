import type { JSX } from "preact";
import { parseWebUrl } from "../../core/url/url.ts";

/** A site's title as a link, over its address. Only a web address becomes a link. */
export function SiteLink({ url = "", title }: { url?: string; title: string }): JSX.Element {
  return (
    <>
      <a href={parseWebUrl(url)?.href} target="_blank" rel="noreferrer">
        <bdi>{title || url || "Untitled"}</bdi>
      </a>
      {title && url && (
        <div class="muted">
          <small>{url}</small>
        </div>
      )}
    </>
  );
}

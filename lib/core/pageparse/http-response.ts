import { resolveUrl } from "../url/url.ts";

/** How much of a page is kept, from a crawl or a WARC file. PageParse seldom gets this far. */
export const MOST_PAGE_BYTES = 5_000_000;

type Header = string | null | undefined;

/** Old servers send pages with no type at all. */
export function isHtml(contentType: Header): boolean {
  return !contentType || /^\s*(?:text\/html|application\/xhtml\+xml)/i.test(contentType);
}

export function charsetOf(contentType: Header): string | undefined {
  return /charset=["']?([\w:.-]+)/i.exec(contentType ?? "")?.[1];
}

/** Where a response sends its reader on to, if anywhere. */
export function redirectTarget(url: string, status: number, location: Header): string | undefined {
  return status >= 300 && status < 400 && location ? resolveUrl(location, url) : undefined;
}

import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import { isHtml } from "../../core/pageparse/http-response.ts";
import { readPage } from "../../core/pageparse/read-page.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import {
  judgeHtml,
  judgeStatus,
  movedTo,
  type SiteReading,
  unchecked,
} from "../../odp/editing/site-reading.ts";
import type { Visit } from "../sources/crawl-folder.ts";
import { RefusedAddress } from "./address-guard.ts";
import { Disallowed } from "./polite-client.ts";
import { type HttpResponse, NoSuchServer } from "./request.ts";

/** What a visit found. There is `html` only if the page is the site's own content. */
export interface Verdict extends Pick<Visit, "outcome" | "detail" | "finalUrl"> {
  html?: string;
}

export function judgeResponse(
  url: string,
  { url: { href }, status, contentType, body }: HttpResponse,
): Verdict {
  const verdictOf = ({ state, message, movedTo }: SiteReading): Verdict => ({
    outcome: state,
    detail: message,
    finalUrl: movedTo ?? (href === url ? undefined : href),
  });
  if (status >= 300) return verdictOf(judgeStatus(status));
  if (!isHtml(contentType))
    return verdictOf(movedTo(url, href) ?? { state: "alive", message: "It is not a web page." });
  const html = decodeHtml(body, contentType);
  const reading = judgeHtml(url, html, readPage(savedDom(html)), href);
  return { ...verdictOf(reading), html: reading.page && html };
}

export function judgeFailure(error: Error): Verdict {
  if (error instanceof RefusedAddress)
    return { outcome: "refused", detail: `Not fetched: ${error.message}.` };
  if (error instanceof Disallowed) return { outcome: "disallowed", detail: `Not fetched: ${error.message}` };
  if (error instanceof NoSuchServer) return { outcome: "dead", detail: `Dead: ${error.message}.` };
  return { outcome: "unchecked", detail: unchecked(error.message).message };
}

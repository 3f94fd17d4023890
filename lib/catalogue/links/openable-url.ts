import { parseWebUrl } from "../../core/url/url.ts";

/** The address as it came, if a browser can open that. "example.org" gains a scheme; no other scheme gets through. */
export function openableUrl(url: string): string {
  return /^(?:https?|ftp):\/\//i.test(url) ? url : (parseWebUrl(url)?.href ?? "about:blank");
}

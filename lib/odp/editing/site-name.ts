import { tidy } from "../../core/text/words.ts";
import { hostOfKey, urlKey } from "../../core/url/url.ts";
import { nameKey } from "../places/mentions.ts";

const SEPARATOR = / [-–—·•»:]+ |: | ?\| ?/;
const FILLER = /^(?:home(?: ?page)?|welcome|index|start(?:seite)?|official (?:web ?)?site)$/i;

/** A site's name, as a listing's title should be: the part of a page's title that its host echoes, if any does. */
export function siteNameOf(url: string, title: string, declaredName = ""): string {
  if (declaredName) return declaredName;
  const key = urlKey(url) ?? "";
  const host = hostOfKey(key);
  const squeeze = (text: string): string => nameKey(text).replaceAll(" ", "");
  const parts = tidy(title)
    .split(SEPARATOR)
    .map((part) => part.replace(/^welcome to (?:the )?/i, ""))
    .filter((part) => part && !FILLER.test(part));
  const echoed = parts.find((part) => squeeze(part) !== "" && squeeze(host).includes(squeeze(part)));
  // Home pages tend to put the name before a slogan, and inner pages after their own heading.
  return echoed ?? parts.at(key === host ? 0 : -1) ?? host;
}

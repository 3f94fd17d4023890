import { cleanPath, cutPath, isWithin } from "../../core/tree/path.ts";
import { parseWebUrl } from "../../core/url/url.ts";
import { languageOfPath, worldBranchOf } from "../tree/languages.ts";
import { isDirectoryUrl } from "./hosts.ts";

export const CURLIE = "https://curlie.org";

/** Top categories start with a capital, unlike the directory's other pages: /editors, /public, /docs, /search. */
const TOP_CATEGORY = /^[A-Z][A-Za-z_]*(?:\/|$)/;
/** Editors' workspaces look like categories, but nobody has reviewed what they list. */
const WORKSPACES = new Set(["Bookmarks", "Test"]);

/** What stands for the slash in Clew's breadcrumbs and in other people's. No category's name has any of these. */
const BETWEEN_CRUMBS = /[›>\\]|\s»\s/g;

/** A category's page on Curlie, where a language code stands for `World/<language>`. */
export function addressOfPath(path: string): string {
  const language = isWithin(path, "World") ? languageOfPath(path) : "en";
  const names = path.split("/").slice(language && language !== "en" ? 2 : 0);
  const segments = [language ?? "en", ...names.filter(Boolean).map(encodeURIComponent)];
  return `${CURLIE}/${segments.join("/").replaceAll("%2C", ",")}`;
}

/** The category that an address on a directory host shows, or `undefined` for any other page. */
export function pathOfAddress(address: string): string | undefined {
  if (!isDirectoryUrl(address)) return undefined;
  const path = cleanPath(decoded(parseWebUrl(address)?.pathname ?? "").replace(/\/index\.html?$/, ""));
  const [first, ...rest] = path.split("/");
  const branch = worldBranchOf(first.replace("_", "-"));
  if (branch) return [branch, ...rest].join("/");
  const english = first === "en" ? rest.join("/") : path;
  return isPublicPath(english) ? english : undefined;
}

/** The path that someone means by what they typed or pasted, which may be a breadcrumb or a category's address. */
export function pathOfTyped(typed: string): string {
  return pathOfAddress(typed) ?? cleanPath(typed.replace(BETWEEN_CRUMBS, "/").replace(/^\s*top\s*\//i, ""));
}

/** Whether a path has the shape of a category in the published directory. */
export function isPublicPath(path: string): boolean {
  return TOP_CATEGORY.test(path) && !WORKSPACES.has(cutPath(path, 1));
}

function decoded(pathname: string): string {
  try {
    return decodeURIComponent(pathname);
  } catch {
    // Escapes that are not UTF-8 name no category.
    return "";
  }
}

/** The category in a parameter of a query string, or "". */
export function pathInQuery(query: string, parameter = "cat"): string {
  // No path has a space, but "C++" has plus signs that links leave unescaped.
  return cleanPath(new URLSearchParams(query.replaceAll("+", "%2B")).get(parameter) ?? "");
}

import { linkOfBookmark } from "../../lib/catalogue/links/sort-bookmarks.ts";
import { beliefOf } from "../../lib/core/classify/belief.ts";

export const CHESS = "Games/Board_Games/Chess";
export const BREAD = "Home/Cooking/Bread";

/** A page whose links are given as `[url, category, chance]`. */
export function pageOf(url, ...links) {
  return {
    url,
    links: links.map(([target, path = CHESS, chance = 0.9]) => ({
      url: target,
      contextPath: [`About ${target}`, `Links of ${url}`],
      belief: beliefOf([[path, chance]]),
    })),
  };
}

export function bookmarked(url, { path = CHESS, chance = 0.9, ...fields } = {}) {
  const bookmark = { url, title: `My ${url}`, folders: [], tags: [], ...fields };
  return linkOfBookmark({ bookmark, belief: beliefOf([[path, chance]]) });
}

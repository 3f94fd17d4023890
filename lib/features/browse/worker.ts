import { currentIndex } from "../../store/current-index.ts";
import { annotationOf } from "../../taxonomy/annotation.ts";
import { searchCategories } from "../../taxonomy/search.ts";
import { prepareSearch } from "../../taxonomy/search-words.ts";
import { annotateCategory, findCategories } from "./messages.ts";

const KEYWORDS_SHOWN = 30;

export default function register(): void {
  findCategories.handle(async ({ query, ...options }) => {
    const index = await currentIndex();
    // A picker sends its empty query on opening, so the names are ready before the first key.
    prepareSearch(index);
    return searchCategories(index, query, options);
  });
  annotateCategory.handle(async (path) => {
    const index = await currentIndex();
    return annotationOf(index, index.tree.findNearest(path), KEYWORDS_SHOWN);
  });
}

import { annotationOf } from "../../../core/index/annotation.ts";
import { prepareSearch } from "../../../core/search/words.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { readOwnCategories } from "../../storage/user/categories.ts";
import { findCategories } from "../../views/find-categories.ts";
import { annotateCategory } from "./messages.ts";
import { pickerOptions } from "./picker-options.ts";

const KEYWORDS_SHOWN = 30;

export default function register(): void {
  findCategories.handle(async ({ query, ...scope }) => {
    const index = await currentIndex();
    // A picker sends its empty query on opening, so the names are ready before the first key.
    prepareSearch(index);
    // Where the user's database cannot be opened, the index still answers.
    const own = await readOwnCategories().catch(() => []);
    return pickerOptions(index, own, query, scope);
  });
  annotateCategory.handle(async (path) => {
    const index = await currentIndex();
    return annotationOf(index, index.tree.findNearest(path), KEYWORDS_SHOWN);
  });
}

import { annotationOf } from "../../../core/index/annotation.ts";
import { isInferred } from "../../../core/index/inferred.ts";
import { resolveCategory } from "../../../core/search/resolve.ts";
import { prepareSearch } from "../../../core/search/words.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { readOwnCategories } from "../../storage/user/categories.ts";
import { askCategory, askInferred, findCategories } from "../../views/find-categories.ts";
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
    const options = await pickerOptions(index, own, query, scope);
    const inferred = await inferredAmong(options.map(({ path }) => path));
    return options.map((option) =>
      inferred.includes(option.path) ? { ...option, remark: "may differ on Curlie" } : option,
    );
  });
  askCategory.handle(async (typed) => resolveCategory(await currentIndex(), typed));
  askInferred.handle(inferredAmong);
  annotateCategory.handle(async (path) => {
    const index = await currentIndex();
    return annotationOf(index, index.tree.findNearest(path), KEYWORDS_SHOWN);
  });
}

async function inferredAmong(paths: string[]): Promise<string[]> {
  const index = await currentIndex();
  const verdicts = await Promise.all(paths.map((path) => isInferred(index, path)));
  return paths.filter((_, place) => verdicts[place]);
}

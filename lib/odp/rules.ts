import type { DirectoryRules, PageKind } from "../core/tree/rules.ts";
import { isPlace } from "./places/places.ts";
import { pathOfTyped } from "./site/addresses.ts";
import { LANGUAGE_ROOTS, languageOfPath, worldBranchOf } from "./tree/languages.ts";

/** As in "Dogs/Breeders/North_America/Canada/Alberta". */
const PLACE_LEVEL =
  /\/(?:Africa|Asia|Australia|Canada|Caribbean|Europe|Middle_East|Oceania|(?:Central|North|South)_America|United_(?:Kingdom|States))(?:\/|$)/;

/**
 * Shopping repeats the topics of other branches, and differs from them only in the kind of page that it lists.
 * Calibrated on the dev sets, since the training pages predate such markup.
 */
const SHOPPING_BIAS: Record<PageKind, number> = { shop: 2, article: -1.5 };

export const ODP_RULES: DirectoryRules = {
  languageRoot: "World",
  languageRoots: LANGUAGE_ROOTS,
  placeRoot: "Regional",
  branchOfLanguage: worldBranchOf,
  languageOfPath,
  sortsByPlace: (path) => PLACE_LEVEL.test(path),
  isPlace,
  biasOfKind: (kind, topCategory) => (topCategory === "Shopping" ? SHOPPING_BIAS[kind] : 0),
  pathOfTyped,
};

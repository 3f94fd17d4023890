import type { DirectoryRules } from "../core/tree/rules.ts";
import { isPlace } from "./places/levels.ts";
import { pathOfTyped } from "./site/addresses.ts";
import { biasOfKind } from "./tree/kinds.ts";
import { LANGUAGE_ROOTS, languageOfPath, worldBranchOf } from "./tree/languages.ts";

/** As in "Dogs/Breeders/North_America/Canada/Alberta". */
const PLACE_LEVEL =
  /\/(?:Africa|Asia|Australia|Canada|Caribbean|Europe|Middle_East|Oceania|(?:Central|North|South)_America|United_(?:Kingdom|States))(?:\/|$)/;

export const ODP_RULES: DirectoryRules = {
  languageRoot: "World",
  languageRoots: LANGUAGE_ROOTS,
  placeRoot: "Regional",
  branchOfLanguage: worldBranchOf,
  languageOfPath,
  sortsByPlace: (path) => PLACE_LEVEL.test(path),
  isPlace,
  biasOfKind,
  pathOfTyped,
};

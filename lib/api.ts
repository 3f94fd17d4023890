/** The package's exports. docs/library.md describes them, and every later release keeps them. */
export type { Classification, Suggestion } from "./core/classify/classify.ts";
export type { Uncovered } from "./core/classify/coverage.ts";
export type { Obstacle } from "./core/classify/obstacle.ts";
export type { Subject } from "./core/classify/subject.ts";
export type { Index } from "./core/index/open-index.ts";
export { IndexError } from "./core/packed/section.ts";
export { decodeHtml } from "./core/pageparse/decode-html.ts";
export { loadIndex } from "./node/files/index-folder.ts";
export type { RegionalSuggestion } from "./odp/places/locate.ts";
export { chanceOf, classify, type Report } from "./odp/report/report.ts";
export { classifyLinks, type LinksReport } from "./odp/site/classify-links.ts";
export { CREDIT } from "./odp/site/credit.ts";

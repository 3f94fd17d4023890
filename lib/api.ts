/** The package's exports. docs/library.md describes them, and every later release keeps them. */
export type { Classification, Suggestion } from "./classify/classify.ts";
export type { Obstacle } from "./classify/obstacle.ts";
export { chanceOf, classify, type Report, type Subject } from "./classify/report.ts";
export { CREDIT } from "./directory/credit.ts";
export type { Index } from "./index/open-index.ts";
export { IndexError } from "./packed/section.ts";
export { decodeHtml } from "./pageparse/decode-html.ts";
export { loadIndex } from "./sources/index-folder.ts";
export { classifyLinks, type LinksReport } from "./theseus/report.ts";

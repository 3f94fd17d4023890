import assistant from "./assistant/worker.ts";
import bookmarks from "./bookmarks/worker.ts";
import browse from "./browse/worker.ts";
import catalogue from "./catalogue/worker.ts";
import corrections from "./corrections/worker.ts";
import gather from "./gather/worker.ts";
import index from "./index/worker.ts";
import linkMenu from "./link-menu/worker.ts";
import popup from "./popup/worker.ts";
import queue from "./queue/worker.ts";
import welcome from "./welcome/worker.ts";

/** Each of these adds a feature's listeners, message handlers and evidence to the worker. */
export const IN_WORKER: (() => void)[] = [
  assistant,
  bookmarks,
  browse,
  catalogue,
  corrections,
  gather,
  index,
  linkMenu,
  popup,
  queue,
  welcome,
];

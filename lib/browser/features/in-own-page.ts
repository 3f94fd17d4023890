import type { Tab } from "../runtime/own-page.ts";
import bookmarks from "./bookmarks/tab.tsx";
import browse from "./browse/tab.tsx";
import catalogue from "./catalogue/tab.tsx";
import corrections from "./corrections/tab.tsx";
import gather from "./gather/tab.tsx";
import help from "./help/tab.tsx";
import index from "./index/tab.tsx";
import queue from "./queue/tab.tsx";
import welcome from "./welcome/tab.tsx";

/** The tabs of Clew's own page in the order of its bar, by their names in addresses. */
export const TABS: Record<string, Tab> = {
  catalogue,
  bookmarks,
  browse,
  queue,
  corrections,
  gather,
  index,
  help,
  welcome,
};

import { defineSideScript } from "../runtime/side-scripts.ts";
import type { fetchSite } from "./fetch-site.ts";

export const siteFetcher = defineSideScript<typeof fetchSite>("site-fetcher");

import type { ExportFormat } from "../../lib/catalogue/formats/export.ts";
import type { CrawlSettings } from "../../lib/node/crawl/settings.ts";

export interface ClassifyOptions extends CrawlSettings {
  url?: string;
  encoding?: string;
  sheet?: string;
  jsonl?: string;
  json?: true;
  table?: true;
  export?: ExportFormat;
  depth?: number;
  fold?: number;
  byLanguage?: true;
  folders?: string;
  fetch?: true;
  crawlFolder?: string;
  threads: number;
  index?: string;
}

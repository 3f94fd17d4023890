import { join } from "node:path";
import { pageOf } from "../lib/classify/report.ts";
import { hashOfKey } from "../lib/index/listings.ts";
import { pageOfEntry } from "../lib/pageparse/entry.ts";
import type { Page } from "../lib/pageparse/page.ts";
import { linesOf } from "../lib/sources/lines.ts";
import { urlKey } from "../lib/text/url.ts";

/** A labelled text to learn from. */
export interface Example {
  kind: "aligned" | "ancestor" | "site" | "page" | "written";
  categories: string[];
  page: Page;
  /** The URL key of a site or page. */
  key?: string;
  /** Kept from the trial index and vectors, so that the ranker is fitted on texts that they have not seen. */
  isHeld: boolean;
}

const HELD_SHARE = { site: 0.4, page: 0.3, written: 0.3 };

const isHeld = (name: string, share: number): boolean => hashOfKey(name) % 100 < share * 100;

/** What the sentence model reads of a page. */
export function textOf({ title, description, opening }: Page): string {
  return [title, description, opening].filter(Boolean).join(". ");
}

/** The corpus's training texts, without those of holdout.txt, and the model-written pages. */
export async function* examplesIn(train: string): AsyncIterable<Example> {
  const holdout = new Set<string | undefined>();
  for await (const line of linesOf(join(train, "holdout.txt"))) holdout.add(urlKey(line));

  for (const kind of ["site", "page"] as const) {
    for await (const line of linesOf(join(train, `${kind}s.jsonl.gz`))) {
      const { url, categories, html, title, description } = JSON.parse(line);
      const key = urlKey(url);
      if (!key || holdout.has(key)) continue;
      const page = pageOf({ html, title, description });
      yield { kind, categories, page, key, isHeld: isHeld(key, HELD_SHARE[kind]) };
    }
  }
  for await (const line of linesOf(join(import.meta.dirname, "model-written-pages.tsv"))) {
    const [category, description] = line.split("\t");
    const page = pageOfEntry({ description });
    yield { kind: "written", categories: [category], page, isHeld: isHeld(description, HELD_SHARE.written) };
  }
  for await (const line of linesOf(join(train, "descriptions.tsv.gz"))) {
    const [category, description, basis] = line.split("\t");
    const kind = basis === "aligned" ? "aligned" : "ancestor";
    yield { kind, categories: [category], page: pageOfEntry({ description }), isHeld: false };
  }
}

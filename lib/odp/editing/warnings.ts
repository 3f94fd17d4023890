import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";

/** Advice to look twice at a page or a submission. */
export interface Warning {
  kind: "adult" | "spam";
  /** One sentence for the editor. */
  reason: string;
}

const ADULT = /\b(?:porn|sex toys|dildos|escort girls)\b/i;

/** At most one warning of each kind. */
export function warningsOf(_index: Index, page: Page, _url?: string): Warning[] {
  const found = ADULT.exec(`${page.title} ${page.description}`);
  return found ? [{ kind: "adult", reason: `It looks like an adult site: “${found[0]}”.` }] : [];
}

import type { KeywordSet } from "../core/tree/support.ts";
import type { Lexicon } from "./vocabulary.ts";

/** The keywords section's layout: a posting; a term's three offsets and its IDF; the header, generously. */
export const POSTING_BYTES = 4;
const TERM_BYTES = 13;
const HEADER_BYTES = 400;

/** The thresholds that a budget can pick lie on a ladder: each rung is 1% above the last, from 0.001 to a million. */
const LOWEST_RUNG = 0.001;
const RUNG_STEP = Math.log(1.01);
const TOP_RUNG = 2100;

/**
 * How large the keywords would be at any higher τ, from one run of the Support algorithm.
 * A higher τ passes less weight up the tree, so no keyword gains support: the forecast is an upper bound.
 */
export class SizeForecast {
  readonly #lexicon: Lexicon;
  /** How many postings are lost on the way up to each rung. Those of the top rung never are. */
  readonly #postingsLostAt = new Uint32Array(TOP_RUNG + 1);
  /** The rung at which a term loses its last posting; 0 if it has none. */
  readonly #termLostAt: Uint16Array;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
    this.#termLostAt = new Uint16Array(lexicon.length);
  }

  /** `unit` is the weight that a keyword of this category needs when τ is 1. The name's terms need none. */
  add(keywords: KeywordSet, name: KeywordSet, unit: number): void {
    for (const [term, weight] of keywords) {
      const above = Math.floor(Math.log(weight / unit / LOWEST_RUNG) / RUNG_STEP) + 1;
      const rung = name.has(term) ? TOP_RUNG : Math.min(TOP_RUNG, Math.max(1, above));
      this.#postingsLostAt[rung]++;
      this.#termLostAt[term] = Math.max(this.#termLostAt[term], rung);
    }
  }

  /** The lowest τ, from `least` up, at which the keywords are sure to fit into `budget` bytes. */
  thresholdWithin(budget: number, least: number): number {
    const bytesLostAt = Array.from(this.#postingsLostAt, (postings) => postings * POSTING_BYTES);
    const encoder = new TextEncoder();
    this.#termLostAt.forEach((rung, id) => {
      if (rung === 0) return;
      const { term, word } = this.#lexicon.at(id);
      bytesLostAt[rung] += TERM_BYTES + encoder.encode(word === term ? term : term + word).length;
    });
    let bytes = bytesLostAt.reduce((sum, lost) => sum + lost, HEADER_BYTES);
    if (bytes <= budget) return least;
    for (let rung = 1; rung < TOP_RUNG; rung++) {
      bytes -= bytesLostAt[rung];
      if (bytes <= budget) return Math.ceil(LOWEST_RUNG * Math.exp(rung * RUNG_STEP) * 1000) / 1000;
    }
    throw new Error(
      `The categories' names alone take ${Math.ceil(bytes / 1e4) / 100} MB of keywords, more than the budget of ` +
        `${budget / 1e6} MB. Raise the budget, or keep fewer levels or branches.`,
    );
  }
}

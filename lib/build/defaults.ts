/** The support threshold τ that keeps the corpus's keywords within their budget. */
export const DEFAULT_SUPPORT = 0.1;
/**
 * In bytes of keywords. A stopped worker's first answer reads few of the postings but all of the lexicon,
 * which takes up to half of each further megabyte. Afterwards the worker holds them all in memory.
 */
export const DEFAULT_BUDGET = 25_000_000;
/** Past this many, threads wait for the one that reads. */
export const MOST_USEFUL_THREADS = 4;

/** The support threshold τ that keeps the corpus's keywords within their budget. */
export const DEFAULT_SUPPORT = 0.1;
/** The bytes of keywords that the extension can read and score within its limits for a click. */
export const DEFAULT_BUDGET = 19_000_000;

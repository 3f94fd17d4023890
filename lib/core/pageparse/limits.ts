/** A page past any of these is classified from its first part, and says so. All lie far above real pages. */
export const LIMITS = {
  /** Of saved HTML, scripts and styles included. */
  htmlCharacters: 20_000_000,
  /** Of visible text. A long novel has about as many. */
  characters: 1_000_000,
  nodes: 500_000,
  /** Browsers' parsers flatten what is nested deeper than 512. */
  depth: 2000,
};

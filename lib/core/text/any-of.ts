/** A list of patterns, set apart by white space, as one group of alternatives for a regular expression. */
export function anyOf(patterns: string): string {
  return `(?:${patterns.trim().split(/\s+/).join("|")})`;
}

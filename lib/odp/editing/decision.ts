/** What an editor has decided to do with an entry. Clew records it, and never carries it out. */
export type Decision = { kind: "keep" } | { kind: "move"; path: string } | { kind: "reject"; reason: string };

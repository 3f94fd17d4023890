export interface Fit {
  verdict: "yes" | "no" | "unsure";
  /** For the editor, in a sentence or two. */
  reason: string;
  /** A category of the same branch, or of the same Regional, that suits the text clearly better. */
  betterIn?: string;
  /** From 0 to 1, to sort entries of one verdict by: the lower, the likelier misplaced. */
  plausibility: number;
}

export function unsure(reason: string, plausibility = 0.5): Fit {
  return { verdict: "unsure", reason, plausibility };
}

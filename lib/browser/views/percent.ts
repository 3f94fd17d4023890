/** A chance as people read it. It never claims certainty either way. */
export function percentOf(chance: number): string {
  const percent = Math.min(99, Math.round(chance * 100));
  return percent < 1 ? "<1%" : `${percent}%`;
}

/** The `count` items with the highest scores, highest first. One scored `NaN` is never among them. */
export function highest(
  items: readonly number[],
  count: number,
  scoreOf: (item: number) => number,
): number[] {
  const top: number[] = [];
  const scores: number[] = [];
  let least = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (!(score > least)) continue;
    let place = Math.min(top.length, count - 1);
    for (; place > 0 && scores[place - 1] < score; place--) {
      top[place] = top[place - 1];
      scores[place] = scores[place - 1];
    }
    top[place] = item;
    scores[place] = score;
    if (top.length === count) least = scores[count - 1];
  }
  return top;
}

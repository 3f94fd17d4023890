/** Plain loops, as a page of links sends it half a million logits. */
export function softmax(logits: readonly number[]): number[] {
  const chances = logits.slice();
  let top = Number.NEGATIVE_INFINITY;
  let total = 0;
  for (const logit of logits) if (logit > top) top = logit;
  for (let place = 0; place < chances.length; place++) {
    chances[place] = Math.exp(logits[place] - top);
    total += chances[place];
  }
  for (let place = 0; place < chances.length; place++) chances[place] /= total;
  return chances;
}

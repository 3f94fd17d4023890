/** Before both, the pace says little. */
const LEAST_ELAPSED_MS = 3000;
const LEAST_SHARE = 0.02;

/** How long the rest takes at the pace so far, in words. */
export function timeLeft(share: number, elapsedMs: number): string | undefined {
  if (elapsedMs < LEAST_ELAPSED_MS || share < LEAST_SHARE) return undefined;
  const minutes = (elapsedMs * (1 - share)) / share / 60_000;
  if (minutes < 1) return "Less than a minute left";
  return minutes < 1.5 ? "About a minute left" : `About ${Math.round(minutes)} minutes left`;
}

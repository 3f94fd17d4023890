/** Work that yields wherever it may be paused, so that a content script can do it in slices. */
export type Steps<Result> = Generator<void, Result, void>;

/** Does the work without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

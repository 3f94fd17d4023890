import type { Steps } from "../../../core/pageparse/steps.ts";

/** Well under the 50 ms at which a task starts to delay a page's response to input. */
const SLICE_MS = 8;
/** A page that is never idle still gives up a slice this often. */
const LONGEST_WAIT_MS = 100;

/** Does the work in short slices, each when the page is idle. */
export async function inSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  while (true) {
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS }));
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}

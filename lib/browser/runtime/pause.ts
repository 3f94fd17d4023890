/** Lets a click in during long work in the worker: the popup cannot open while the worker's thread is busy. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

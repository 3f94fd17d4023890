/** Reading the user's data takes milliseconds, unless it has to wait for a long write such as an import. */
const PATIENCE_MS = 2000;

/** What `work` gives, or else `undefined` once the time is up. By default, that is as long as a click should wait. */
export function inTime<Value>(work: Promise<Value>, limitMs = PATIENCE_MS): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

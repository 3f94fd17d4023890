/** Reading the user's data takes milliseconds, unless it has to wait for a long write such as an import. */
const PATIENCE_MS = 2000;

/** What `reading` gives, or else `undefined` once a click has waited long enough. */
export function inTime<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

import { useEffect } from "preact/hooks";
import { wakeWorker } from "./messages.ts";

/** Browsers stop a worker after 30 idle seconds. */
const EVERY_MS = 20_000;

/** Keeps the worker running while the form is in view, or the first key after a moment's thought would wait for it. */
export function useAwakeWorker(): void {
  useEffect(() => {
    // A failure is shown when suggestions are next asked for.
    const nudge = (): unknown => document.hidden || wakeWorker.send().catch(() => {});
    const timer = setInterval(nudge, EVERY_MS);
    document.addEventListener("visibilitychange", nudge);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", nudge);
    };
  }, []);
}

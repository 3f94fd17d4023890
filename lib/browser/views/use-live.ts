import { Dexie, type ObservabilitySet } from "dexie";
import { useLayoutEffect, useState } from "preact/hooks";
import { explainFault } from "../storage/user/faults.ts";
import type { Reply } from "./use-reply.ts";

/** Between two readings, so that a long import is not slowed by the view that shows it. */
const PAUSE_MS = 300;

/**
 * Reads the user's database, and again whenever it changes, in any tab or in the worker. Unlike Dexie's
 * `liveQuery`, it lets a reading finish, so a long search still ends while links keep coming.
 */
export function useLive<Value>(
  read: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Reply<Value> {
  const [reply, setReply] = useState<Reply<Value>>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let isReading = false;
    let hasChanged = false;
    async function refresh(): Promise<void> {
      hasChanged = true;
      if (isReading) return;
      isReading = true;
      while (hasChanged && !signal.aborted) {
        hasChanged = false;
        const next = await read(signal)
          .catch(explainFault)
          .then(
            (value) => ({ value }),
            ({ message }: Error) => ({ error: message }),
          );
        if (!signal.aborted) setReply(next);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
      isReading = false;
    }
    function onChange(parts: ObservabilitySet): void {
      if (Object.keys(parts).some((part) => !part.includes("/journal/"))) refresh();
    }
    refresh();
    Dexie.on.storagemutated.subscribe(onChange);
    return () => {
      controller.abort();
      Dexie.on.storagemutated.unsubscribe(onChange);
    };
  }, inputs);
  return reply;
}

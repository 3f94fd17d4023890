import { useEffect, useState } from "preact/hooks";
import { askProgress, type Progress } from "./messages.ts";

const POLL_MS = 250;

export interface Work {
  /** Missing while nothing runs, in this page or in the worker. */
  progress?: Progress;
  error?: string;
  /** Calls `task` at once, so that it may still ask for a permission. */
  run(task: (report: (progress: Progress) => void) => Promise<void>): void;
}

/** Runs one task at a time, and follows the worker, which goes on with a task whose page was closed. */
export function useWork(): Work {
  const [own, setOwn] = useState<{ progress?: Progress; error?: string }>({});
  const [workers, setWorkers] = useState<Progress>();
  const isRunning = own.progress !== undefined;
  useEffect(() => {
    let isWanted = true;
    async function follow(): Promise<void> {
      const progress = await askProgress.send().catch(() => undefined);
      if (!isWanted) return;
      setWorkers(progress ?? undefined);
      if (progress || isRunning) setTimeout(follow, POLL_MS);
    }
    follow();
    return () => {
      isWanted = false;
    };
  }, [isRunning]);

  return {
    progress: workers ?? own.progress,
    error: own.error,
    run(task) {
      setOwn({ progress: { doing: "Working" } });
      task((progress) => setOwn({ progress })).then(
        () => setOwn({}),
        ({ message }: Error) => setOwn({ error: message }),
      );
    },
  };
}

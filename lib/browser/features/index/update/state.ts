import { useLayoutEffect, useState } from "preact/hooks";

/** What is going on, for the progress card. */
export interface Activity {
  /** "Step 1 of 3: downloading". */
  title: string;
  detail?: string;
  /** From 0 to 1, if it is known. */
  share?: number;
  timeLeft?: string;
  /** The download waits for a click that lets Clew ask for this host. */
  question?: { host: string; allow(): void };
  cancel?(): void;
}

export interface Outcome {
  text: string;
  isError?: boolean;
  /** The user may get further by downloading the archive and choosing it. */
  hasWayOut?: boolean;
}

export interface UpdateState {
  activity?: Activity;
  outcome?: Outcome;
  /** Another browser tab is changing the index. */
  isElsewhere?: boolean;
  /** Why the last update failed, if that was in a tab other than this one. */
  earlierFailure?: Outcome;
}

/** It lies outside any view, so an update goes on while the user looks at another tab of Clew's page. */
let state: UpdateState = {};
const views = new Set<(state: UpdateState) => void>();

export function updateState(): UpdateState {
  return state;
}

export function show(next: UpdateState): void {
  state = next;
  for (const view of views) view(state);
}

export function useUpdateState(): UpdateState {
  const [shown, setShown] = useState(state);
  useLayoutEffect(() => {
    views.add(setShown);
    return () => void views.delete(setShown);
  }, []);
  return shown;
}

import { type Outcome, show, updateState } from "./state.ts";

/** The name of both the lock and the note. A browser frees the lock however its page ends, and keeps the note. */
const NAME = "clew-update";

/** Runs `change` unless another tab is changing the index. */
export function unlessElsewhere(change: () => Promise<void>): Promise<unknown> {
  return navigator.locks.request(NAME, { ifAvailable: true }, (lock) => (lock ? change() : look()));
}

/** Leaves what later tabs will say of this update. It is written ahead, as a tab that closes can write nothing. */
export function leaveNote(failure: Outcome | undefined): void {
  try {
    if (failure) localStorage.setItem(NAME, JSON.stringify(failure));
    else localStorage.removeItem(NAME);
  } catch (error) {
    // A browser that is set to store nothing. The tab that is open still shows the cause.
    console.warn(error);
  }
}

/** Shows what other tabs are doing, and what they left. Returns the function that stops it. */
export function followOtherTabs(): () => void {
  const follow = (): void => void look().catch(console.warn);
  follow();
  addEventListener("storage", follow);
  return () => removeEventListener("storage", follow);
}

async function look(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (!updateState().activity && held.some(({ name, mode }) => name === NAME && mode === "exclusive")) {
    show({ isElsewhere: true });
    await navigator.locks.request(NAME, { mode: "shared" }, () => {});
  }
  const { activity, outcome } = updateState();
  if (!activity && !outcome) show({ earlierFailure: JSON.parse(localStorage.getItem(NAME) ?? "null") });
}

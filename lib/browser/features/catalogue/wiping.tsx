import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The dialog that starts a wipe is gone long before it ends, so the notice hears of it by this way. */
let show: ((change: (count: number) => number) => void) | undefined;

export async function whileWiping(work: Promise<void>): Promise<void> {
  show?.((count) => count + 1);
  await work.finally(() => show?.((count) => Math.max(count - 1, 0)));
}

export function WipingNotice(): JSX.Element | null {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    show = setCount;
  }, []);
  if (count === 0) return null;
  return (
    <div class="notice">
      <label>
        Wiping it from Clew's files. You can close this tab.
        <progress />
      </label>
    </div>
  );
}

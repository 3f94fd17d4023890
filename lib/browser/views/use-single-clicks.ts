import { useLayoutEffect } from "preact/hooks";

const ACTS_ON_A_CLICK = "button:not([data-repeats]), [role=option]";

/**
 * Makes a double click on any of this page's buttons count as one click. The second would act again, or hit whatever
 * the first has moved under the pointer. A button that is meant to be clicked several times has `data-repeats`.
 */
export function useSingleClicks(): void {
  useLayoutEffect(() => {
    let beganOnButton = false;
    function guard(event: MouseEvent): void {
      // `detail` counts the clicks in a row, and is 0 for a key.
      if (event.detail === 1) beganOnButton = (event.target as Element).closest(ACTS_ON_A_CLICK) !== null;
      if (event.detail <= 1 || !beganOnButton) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    const listening = new AbortController();
    for (const type of ["mousedown", "click"] as const) {
      addEventListener(type, guard, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Alt+Shift+K takes the focus to the first suggestion in `panel`. Gives the function that takes it back. */
export function useShortcut(panel: RefObject<HTMLElement | null>, show?: () => void): () => void {
  const origin = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    async function onKeyDown(event: KeyboardEvent): Promise<void> {
      if (!event.isTrusted || !event.altKey || !event.shiftKey || event.ctrlKey || event.code !== "KeyK")
        return;
      event.preventDefault();
      if (!panel.current?.matches(":focus-within")) origin.current = document.activeElement as HTMLElement;
      // Preact draws a change in the next microtask, and a hidden element takes no focus.
      await show?.();
      const first = (selector: string) => panel.current?.querySelector<HTMLElement>(selector);
      (first("[data-path]") ?? first("[role=combobox]"))?.focus();
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
  return () => origin.current?.focus();
}

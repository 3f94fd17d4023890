import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isShortcut } from "./shortcut.ts";

/** The shortcut takes the focus to the first suggestion in `panel`. Gives the function that does so. */
export function useShortcut(panel: RefObject<HTMLElement | null>, show?: () => void): () => Promise<void> {
  async function focusFirst(): Promise<void> {
    // Preact draws a change in the next microtask, and a hidden element takes no focus.
    await show?.();
    const first = (selector: string) => panel.current?.querySelector<HTMLElement>(selector);
    (first("[data-path]") ?? first("[role=combobox]"))?.focus();
  }
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      void focusFirst();
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
  return focusFirst;
}

/**
 * The shortcut in a form gives its panel's frame the focus at once, but word of it comes later. A key that is quicker
 * counts for the first suggestion all the same. Gives the function to call when the word comes.
 */
export function useHandedFocus(focusFirst: () => Promise<void>): () => void {
  const hasHadKey = useRef(false);
  useLayoutEffect(() => {
    async function onKeyDown(event: KeyboardEvent): Promise<void> {
      const isEarly = !hasHadKey.current && event.target === document.body;
      hasHadKey.current = true;
      if (!isEarly) return;
      await focusFirst();
      if (!document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onKeyDown, { capture: true, signal });
    addEventListener("blur", () => (hasHadKey.current = false), { signal });
    return () => listening.abort();
  }, []);
  return () => {
    if (!hasHadKey.current) void focusFirst();
  };
}

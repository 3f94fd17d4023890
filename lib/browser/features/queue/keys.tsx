import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const KEY_CAPS: Record<string, string> = { Escape: "Esc", Backspace: "⌫" };
const ALSO: Record<string, string> = { "/": "M", Delete: "Backspace" };
/** In rows. */
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};
const HAS_OWN_KEYS = "input:not([type=checkbox]), textarea, select, dialog *";

interface Props {
  /** As `KeyboardEvent.key` has it, with a letter as a capital. */
  keyName?: string;
  class?: string;
  onClick(): void;
  children: ComponentChildren;
}

/** A button that shows its key. A key does nothing but press such a button, so what is shown is what works. */
export function KeyButton({ keyName, children, ...rest }: Props): JSX.Element {
  return (
    <button type="button" aria-keyshortcuts={keyName} {...rest}>
      <KeyCap keyName={keyName} />
      {children}
    </button>
  );
}

export function KeyCap({ keyName = "" }: { keyName?: string }): JSX.Element {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: it takes no focus, and its button has aria-keyshortcuts
  return <kbd aria-hidden="true">{KEY_CAPS[keyName] ?? keyName}</kbd>;
}

/** Hears the keys that are pressed in `area`, or while nothing has the focus. */
export function useKeys(area: RefObject<HTMLElement | null>, onStep: (rows: number) => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const isHeard = target === document.body || area.current?.contains(target);
      if (!isHeard || target.matches(HAS_OWN_KEYS) || event.defaultPrevented) return;
      const key = keyOf(event);
      if (!key || (key === "Enter" && target.matches("button, a"))) return;
      const button = area.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
      if (!button && !STEPS[key]) return;
      event.preventDefault();
      area.current?.scrollIntoView({ block: "nearest" });
      if (!button) onStep(STEPS[key]);
      // A key that is held down would decide rows that no one has seen.
      else if (!event.repeat) button.click();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function keyOf({ key, code, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string | undefined {
  // On a Cyrillic or Greek keyboard, a letter goes by its place.
  const typed = /^(?!\p{sc=Latin})\p{L}$/u.test(key) ? code.replace("Key", "") : key;
  const name = typed.length === 1 ? typed.toUpperCase() : typed;
  if (altKey || ctrlKey || metaKey) return name === "Z" && !altKey && !shiftKey ? "U" : undefined;
  return ALSO[name] ?? name;
}

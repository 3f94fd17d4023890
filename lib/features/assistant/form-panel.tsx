import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../pageparse/page.ts";
import { Credit } from "../../ui/credit.tsx";
import { Assistant } from "./assistant.tsx";
import type { Destination } from "./destination.ts";
import { draftIn, type Fields } from "./page-form.ts";
import { useShortcut } from "./use-shortcut.ts";

const PANEL_WIDTH = 420;
/** In a narrower window the form would have too little room beside the panel, which then stands below it. */
const WIDE_WINDOW = "(min-width: 1000px)";

/** The assistant as it appears on the directory's forms. */
export function FormPanel({
  fields,
  destination,
}: {
  fields: Fields;
  destination: Destination;
}): JSX.Element {
  const [isOpen, setOpen] = useState(true);
  const panel = useRef<HTMLElement>(null);
  const draft = useDraft(fields);
  const isDocked = useDock(isOpen);
  const leave = useShortcut(panel, () => setOpen(true));
  return (
    <aside
      ref={panel}
      class={isDocked ? "clew form-panel docked" : "clew form-panel"}
      style={{ "--width": `${PANEL_WIDTH}px` }}
      aria-label="Clew"
      lang="en"
      onKeyDown={({ key }) => key === "Escape" && leave()}
    >
      <div class="bar">
        <strong>Clew</strong>
        <span class="muted">
          <kbd>Alt+Shift+K</kbd> goes to the suggestions
        </span>
        <button type="button" class="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Hide" : "Show"}
        </button>
      </div>
      <div class="body" hidden={!isOpen}>
        <Assistant draft={draft} destination={destination} />
        <Credit />
      </div>
    </aside>
  );
}

/**
 * The form is read when the page loads or is shown, and then only when the user does something. So a page's script
 * learns what the user's data says of one entry for each load, key or click.
 */
function useDraft(fields: Fields): Draft {
  const [draft, setDraft] = useState(() => draftIn(fields, location.href));
  useLayoutEffect(() => {
    // Typing in the panel's search box comes here first, and drawing the panel again would wipe that key.
    const read = (): void => {
      const now = draftIn(fields, location.href);
      setDraft((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    // A script's `execCommand` makes a trusted "input" event too, but no "beforeinput".
    let isTyping = false;
    function onEvent({ isTrusted, type }: Event): void {
      if (!isTrusted) return;
      if (type === "input" && isTyping) read();
      // A key or a click may work "Reset", autofill or one of the page's buttons, which act only afterwards.
      else if (type !== "input" && type !== "beforeinput") setTimeout(read);
      isTyping = type === "beforeinput";
    }
    const types = ["beforeinput", "input", "keyup", "click", "pageshow"];
    for (const type of types) addEventListener(type, onEvent, true);
    return () => {
      for (const type of types) removeEventListener(type, onEvent, true);
    };
  }, [fields]);
  return draft;
}

/** In a wide window the page makes room for the panel, so that no field is covered. */
function useDock(isOpen: boolean): boolean {
  const [isWide, setWide] = useState(() => matchMedia(WIDE_WINDOW).matches);
  const isDocked = isOpen && isWide;
  useLayoutEffect(() => {
    const onResize = (): void => setWide(matchMedia(WIDE_WINDOW).matches);
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, []);
  useLayoutEffect(() => {
    if (!isDocked) return;
    const { style } = document.documentElement;
    const before = style.marginRight;
    style.marginRight = `${PANEL_WIDTH}px`;
    return () => {
      style.marginRight = before;
    };
  }, [isDocked]);
  return isDocked;
}

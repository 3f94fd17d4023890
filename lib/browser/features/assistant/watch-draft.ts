import type { Draft } from "../../../core/pageparse/page.ts";
import { draftIn, type Fields } from "./page-form.ts";

/**
 * Reads the form when the page loads or is shown, and then only when the user does something, so that a page's script
 * cannot set Clew to work on entries of its own. Gives the function that reads it at once, for a change
 * that the user made through Clew.
 */
export function watchDraft(
  fields: Fields,
  onChange: (draft: Draft) => void,
  isInPanel: () => boolean,
  signal: AbortSignal,
): () => void {
  let draft = draftIn(fields, location.href);
  function read(): void {
    const now = draftIn(fields, location.href);
    if (JSON.stringify(now) === JSON.stringify(draft)) return;
    draft = now;
    onChange(draft);
  }

  // A script's `execCommand` makes a trusted "input" event too, but no "beforeinput".
  let isTyping = false;
  function onEvent({ isTrusted, type }: Event): void {
    if (!isTrusted) return;
    if (type === "input" && isTyping) read();
    // A key or a click may work "Reset", autofill or one of the page's buttons, which act only afterwards.
    else if (type !== "input" && type !== "beforeinput") setTimeout(read);
    isTyping = type === "beforeinput";
  }
  for (const type of ["beforeinput", "input", "keyup", "click", "pageshow"]) {
    addEventListener(type, onEvent, { capture: true, signal });
  }
  // No key or click in the panel is heard here, so the user's going there counts instead.
  addEventListener("blur", () => setTimeout(() => isInPanel() && read()), { signal });
  return read;
}

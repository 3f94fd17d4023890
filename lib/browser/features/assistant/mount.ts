import browser from "webextension-polyfill";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { formAt } from "../../../odp/site/forms.ts";
import { fieldDestination, publicDestination } from "./form-destination.ts";
import { serveForm } from "./form-link.ts";
import { type Fields, findEntryForm } from "./page-form.ts";
import { addPanelFrame } from "./panel-frame.ts";
import { isShortcut } from "./shortcut.ts";
import { watchDraft } from "./watch-draft.ts";

/** No event tells a script that its extension has gone, so it looks this often. */
const CHECK_EVERY_MS = 1000;
const CUT_OFF =
  "Clew was updated or turned off. Finish this entry, or reload the page to get suggestions again.";

/** Shows the assistant if this page is one of the directory's forms, as soon as the form is there. */
export function assistForm(ctx: ContentScriptContext): void {
  const form = formAt(location.href);
  if (!form) return;
  const observer = new MutationObserver(look);
  function look(): void {
    const fields = findEntryForm(document);
    if (!fields) return;
    observer.disconnect();
    mount(ctx, fields, form?.kind === "public");
  }
  observer.observe(document, { childList: true, subtree: true });
  ctx.onInvalidated(() => observer.disconnect());
  look();
}

function mount(ctx: ContentScriptContext, fields: Fields, isPublic: boolean): void {
  const { signal } = ctx;
  const editors = fields.destination && fieldDestination(fields.destination);
  const destination = isPublic ? publicDestination(fields) : editors;
  const isInPanel = (): boolean => document.activeElement === frame.host;
  const currentDraft = watchDraft(fields, (draft) => panel.tell({ draft }), isInPanel, signal);
  let lastFocused = document.activeElement as HTMLElement | null;

  const panel = serveForm(
    {
      describe: () => ({
        draft: currentDraft(),
        hasDestination: Boolean(destination),
        arrival: destination?.arrival,
      }),
      take: (path) => destination?.take(path),
      undo: () => destination?.undo(),
      setOpen: (isOpen) => frame.setOpen(isOpen),
      takeFocus: () => lastFocused?.focus(),
    },
    signal,
  );
  const frame = addPanelFrame(panel.address, (fields.description ?? fields.title)?.form, signal);

  function onFocus({ target }: FocusEvent): void {
    if (target !== frame.host) lastFocused = target as HTMLElement;
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    event.preventDefault();
    // At once, or a quick Enter would still be the form's, and submit it.
    frame.focus();
    panel.tell("shortcut");
  }
  addEventListener("focusin", onFocus, { capture: true, signal });
  addEventListener("keydown", onKeyDown, { capture: true, signal });

  // The context's timers end it if they find the extension gone, and the browser has then emptied the frame.
  ctx.setInterval(() => {}, CHECK_EVERY_MS);
  ctx.onInvalidated(() => (browser.runtime?.id ? frame.host.remove() : frame.replaceWith(CUT_OFF)));
}

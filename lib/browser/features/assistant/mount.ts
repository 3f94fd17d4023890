import browser from "webextension-polyfill";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { formAt } from "../../../odp/site/forms.ts";
import type { Delivery } from "./destination.ts";
import { fieldDestination, publicDestination } from "./form-destination.ts";
import { serveForm } from "./form-link.ts";
import type { FormState } from "./messages.ts";
import { draftIn, type Fields, fillTexts, findEntryForm } from "./page-form.ts";
import { addPanelFrame } from "./panel-frame.ts";
import { isShortcut, isUndoKey } from "./shortcut.ts";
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
  let state: FormState = { version: 0, draft: draftIn(fields, location.href), undos: 0 };
  function update(change: Partial<FormState>): void {
    state = { ...state, ...change, version: state.version + 1 };
    panel.tell(state);
  }
  const readDraft = watchDraft(fields, (draft) => update({ draft }), isInPanel, signal);
  let lastFocused =
    document.activeElement === document.body ? null : (document.activeElement as HTMLElement | null);
  /** The form's last change was Clew's, which the browser's own undo would pass over. */
  let isClewsToUndo = Boolean(destination?.arrival);
  function noted(delivery?: Delivery): Delivery | undefined {
    isClewsToUndo = Boolean(delivery?.canUndo);
    return delivery;
  }

  const panel = serveForm(
    {
      describe: () => ({
        state,
        isPublic,
        hasDestination: Boolean(destination),
        arrival: destination?.arrival,
      }),
      state: () => state,
      write(texts, isUndo) {
        fillTexts(fields, texts);
        isClewsToUndo = !isUndo;
        readDraft();
        return state;
      },
      take: (path) => noted(destination?.take(path)),
      undo: () => noted(destination?.undo()),
      setOpen: (isOpen) => frame.setOpen(isOpen),
      takeFocus: () =>
        (lastFocused?.isConnected ? lastFocused : (fields.description ?? fields.title))?.focus(),
    },
    signal,
  );
  const frame = addPanelFrame(panel.address, (fields.description ?? fields.title)?.form, signal);

  function onFocus({ target }: FocusEvent): void {
    if (target === frame.host) return;
    lastFocused = target as HTMLElement;
    if (state.jump !== undefined) update({ jump: undefined });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event)) {
      readDraft();
      // Before the frame has the focus, so that any key which it gets finds the jump counted.
      update({ jump: state.version });
      // At once, or a quick Enter would still be the form's, and submit it.
      frame.focus();
    } else if (isUndoKey(event) && isClewsToUndo) {
      isClewsToUndo = false;
      update({ undos: state.undos + 1 });
    } else return;
    event.preventDefault();
  }
  addEventListener("beforeinput", () => (isClewsToUndo = false), { capture: true, signal });
  addEventListener("focusin", onFocus, { capture: true, signal });
  addEventListener("keydown", onKeyDown, { capture: true, signal });

  // The context's timers end it if they find the extension gone, and the browser has then emptied the frame.
  ctx.setInterval(() => {}, CHECK_EVERY_MS);
  ctx.onInvalidated(() => (browser.runtime?.id ? frame.host.remove() : frame.replaceWith(CUT_OFF)));
}

import "./assistant.css";
import "./form-panel.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../../core/pageparse/page.ts";
import { Credit } from "../../views/credit.tsx";
import { useReply } from "../../views/use-reply.ts";
import { Assistant } from "./assistant.tsx";
import { CLIPBOARD, type Destination } from "./destination.ts";
import { callForm } from "./form-link.ts";
import { askVisit, hearForm, leaveReceipt } from "./messages.ts";
import { useHandedFocus, useShortcut } from "./use-shortcut.ts";

/** The assistant in its frame on the directory's forms. In a frame that no form answers for, it stays empty. */
export function FormPanel(): JSX.Element | null {
  const [isOpen, setOpen] = useState(true);
  const [newerDraft, setDraft] = useState<Draft>();
  const panel = useRef<HTMLElement>(null);
  const focusFirst = useShortcut(panel, () => setOpen(true));
  const onShortcutInForm = useHandedFocus(focusFirst);
  useLayoutEffect(
    () => hearForm.handle((news) => (news === "shortcut" ? onShortcutInForm() : setDraft(news.draft))),
    [],
  );
  const { value: form } = useReply(meetForm, []);
  useLayoutEffect(() => {
    if (form) void callForm("setOpen", isOpen);
  }, [form, isOpen]);
  if (!form) return null;

  async function leave(): Promise<void> {
    await callForm("takeFocus");
    // Firefox would bring the focus back to the same control.
    if (!document.hasFocus()) (document.activeElement as HTMLElement).blur();
  }

  return (
    <main ref={panel} class="form-panel" tabIndex={-1} onKeyDown={({ key }) => key === "Escape" && leave()}>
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
        <Assistant {...form} draft={newerDraft ?? form.draft} />
        <Credit />
      </div>
    </main>
  );
}

async function meetForm(): Promise<{ draft: Draft; destination: Destination; isPrivate: boolean }> {
  const { draft, hasDestination, arrival } = await callForm("describe");
  const { isPrivate, receipt } = await askVisit.send();
  const inForm: Destination = {
    async take(path, receipt) {
      // Choosing may open another form, whose panel then offers to undo.
      await leaveReceipt.send({ receipt });
      return callForm("take", path);
    },
    undo: () => callForm("undo"),
    arrival: arrival && { ...arrival, receipt },
  };
  return { draft, destination: hasDestination ? inForm : CLIPBOARD, isPrivate };
}

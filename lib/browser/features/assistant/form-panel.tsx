import "./assistant.css";
import "./form-panel.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Credit } from "../../views/credit.tsx";
import { useReply } from "../../views/use-reply.ts";
import { Assistant } from "./assistant.tsx";
import { CLIPBOARD, type Destination } from "./destination.ts";
import { callForm } from "./form-link.ts";
import { askVisit, type FormState, hearForm, leaveReceipt } from "./messages.ts";
import type { FormBeside } from "./use-keys.ts";
import { Reader } from "./wording.ts";

/** The assistant in its frame on the directory's forms. In a frame that no form answers for, it stays empty. */
export function FormPanel(): JSX.Element | null {
  const [isOpen, setOpen] = useState(true);
  const [state, setState] = useState<FormState>();
  /** What the form tells and what it replies can overtake each other. */
  function accept(news: FormState): FormState {
    setState((known) => (known && known.version >= news.version ? known : news));
    return news;
  }
  useLayoutEffect(() => hearForm.handle((news) => void accept(news)), []);
  const { value: met } = useReply(() => meetForm(accept), []);
  useLayoutEffect(() => {
    if (met) void callForm("setOpen", isOpen);
  }, [met, isOpen]);
  if (!met || !state) return null;

  const form: FormBeside = {
    jump: state.jump,
    undos: state.undos,
    catchUp: async () => accept(await callForm("state")).jump,
    show: () => setOpen(true),
    leave: () => callForm("takeFocus"),
  };
  return (
    <main class="form-panel">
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
        <Reader value={met.isPublic ? "owner" : "editor"}>
          <Assistant
            draft={state.draft}
            destination={met.destination}
            writeTexts={async (texts, isUndo) => accept(await callForm("write", texts, isUndo)).draft}
            form={form}
            isPrivate={met.isPrivate}
          />
        </Reader>
        <Credit />
      </div>
    </main>
  );
}

async function meetForm(
  onState: (state: FormState) => void,
): Promise<{ destination: Destination; isPublic: boolean; isPrivate: boolean }> {
  const { state, isPublic, hasDestination, arrival } = await callForm("describe");
  onState(state);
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
  return { destination: hasDestination ? inForm : CLIPBOARD, isPublic, isPrivate };
}

import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** The main button, beside "Cancel". */
  action?: { label: string; isDangerous?: boolean; onClick(): void };
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, action, onClose, children }: Props): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike mere removal, gives the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <div class="row">
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        {action && (
          <button
            type="button"
            class={action.isDangerous ? "danger" : "primary"}
            onClick={() => {
              onClose();
              action.onClick();
            }}
          >
            {action.label}
          </button>
        )}
      </div>
    </dialog>
  );
}

import type { JSX } from "preact";

interface Props {
  message: string;
  /** It tells of something that worked. */
  isDone?: boolean;
  onUndo?(): void;
}

export function Outcome({ message, isDone, onUndo }: Props): JSX.Element {
  return (
    <p class={isDone ? "notice done" : "notice"}>
      <span>{message}</span>
      {onUndo && (
        <button type="button" title="Ctrl+Z" onClick={onUndo}>
          Undo
        </button>
      )}
    </p>
  );
}

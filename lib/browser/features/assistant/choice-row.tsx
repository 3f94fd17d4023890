import type { ComponentChildren, JSX } from "preact";
import { CopyButton } from "../../views/category-buttons.tsx";

export interface RowActions {
  onChoose(path: string): void;
  onOpen(path: string): void;
}

interface Props extends RowActions {
  path: string;
  /** The key that chooses it. */
  digit?: number;
  /** The ancestor that the row has been raised to, or else its path. */
  level?: string;
  onRaise?(path: string): void;
  children: ComponentChildren;
}

export function ChoiceRow(props: Props): JSX.Element {
  const { path, digit, level = path, children, onChoose, onOpen, onRaise } = props;
  return (
    <li>
      <button type="button" class="choice" data-path={path} data-key={digit} onClick={() => onChoose(path)}>
        {children}
      </button>
      <CopyButton path={level} />
      {onRaise && (
        <button
          type="button"
          class="icon step"
          tabIndex={-1}
          data-repeats
          title="One level up"
          aria-label={`Go one level up from ${level}`}
          onClick={() => onRaise(path)}
        >
          ‹
        </button>
      )}
      <button
        type="button"
        class="icon step open"
        tabIndex={-1}
        title={level === path ? "The categories around it" : "One level down"}
        aria-label={level === path ? `Open the categories around ${path}` : `Go one level down from ${level}`}
        onClick={() => onOpen(path)}
      >
        ›
      </button>
    </li>
  );
}

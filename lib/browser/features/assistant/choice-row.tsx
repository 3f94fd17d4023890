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
  children: ComponentChildren;
}

export function ChoiceRow({ path, digit, children, onChoose, onOpen }: Props): JSX.Element {
  return (
    <li>
      <button type="button" class="choice" data-path={path} data-key={digit} onClick={() => onChoose(path)}>
        {children}
      </button>
      <CopyButton path={path} />
      <button
        type="button"
        class="icon open"
        tabIndex={-1}
        title="The categories around it"
        aria-label={`Open the categories around ${path}`}
        onClick={() => onOpen(path)}
      >
        ›
      </button>
    </li>
  );
}

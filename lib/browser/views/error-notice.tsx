import type { JSX } from "preact";

/** Nothing while there is no error. `isPanel` gives it a row of its own among the popup's buttons. */
export function ErrorNotice({ error, isPanel }: { error?: string; isPanel?: boolean }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class={isPanel ? "panel notice error" : "notice error"} role="alert">
      {error}
    </p>
  );
}

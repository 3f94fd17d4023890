import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { KeyButton } from "./keys.tsx";
import { REASONS } from "./proposal.ts";

export function RejectReasons({
  onReject,
  onCancel,
}: {
  onReject(reason: string): void;
  onCancel(): void;
}): JSX.Element {
  const own = useRef<HTMLInputElement>(null);

  function submit(event: Event): void {
    event.preventDefault();
    const reason = own.current?.value.trim();
    if (reason) onReject(reason);
  }

  return (
    <ol class="destinations">
      {Object.values(REASONS).map((reason, place) => (
        <li key={reason}>
          <KeyButton keyName={String(place + 1)} onClick={() => onReject(reason)}>
            {reason}
          </KeyButton>
        </li>
      ))}
      <li>
        <form class="own-reason" onSubmit={submit}>
          <KeyButton keyName="0" class="quiet" onClick={() => own.current?.focus()}>
            Another reason
          </KeyButton>
          <input
            ref={own}
            type="text"
            aria-label="Another reason"
            placeholder="Type it, and press Enter"
            onKeyDown={({ key }) => key === "Escape" && onCancel()}
          />
        </form>
      </li>
    </ol>
  );
}

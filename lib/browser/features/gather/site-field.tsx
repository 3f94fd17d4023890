import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostOf } from "./switches.ts";

interface Props {
  name: string;
  label: string;
  action: string;
  /** A host to fill in at first. */
  offered?: string;
  /** Why a host cannot be taken, or "". */
  faultOf?(host: string): string;
  onSubmit(host: string): Promise<void>;
}

/** A field for a site's address, with its button. */
export function SiteField({ name, label, action, offered = "", faultOf, onSubmit }: Props): JSX.Element {
  const [typed, setTyped] = useState(offered);
  const host = hostOf(typed);
  const fault = host ? (faultOf?.(host) ?? "") : "Type a site's address, such as example.org.";

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit(host).then(() => setTyped(""));
  }

  return (
    <form class="row" onSubmit={submit}>
      <input
        type="text"
        name={name}
        aria-label={label}
        placeholder="example.org"
        required
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        ref={(input) => input?.setCustomValidity(fault)}
      />
      <button type="submit" class={offered && typed === offered ? "primary" : ""}>
        {action}
      </button>
    </form>
  );
}

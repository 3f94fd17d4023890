import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOfPath } from "../../odp/site/addresses.ts";
import { copyText } from "./copy-text.ts";
import { Icon } from "./icon.tsx";

const CONFIRMATION_MS = 1500;

/** Copies the full path, ready to paste into an editor's form. */
export function CopyButton({ path }: { path: string }): JSX.Element {
  const [outcome, setOutcome] = useState<"Copied" | "Could not copy">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await copyText(path);
      setOutcome("Copied");
    } catch {
      setOutcome("Could not copy");
    }
  }

  return (
    <>
      <button type="button" class="icon" title="Copy the path" aria-label={`Copy ${path}`} onClick={copy}>
        <Icon name={outcome ? (outcome === "Copied" ? "done" : "close") : "copy"} />
      </button>
      <span class="visually-hidden" role="status">
        {outcome}
      </span>
    </>
  );
}

export function CurlieLink({ path }: { path: string }): JSX.Element {
  return (
    <a
      class="button icon"
      href={addressOfPath(path)}
      target="_blank"
      rel="noreferrer"
      title="Open on Curlie"
      aria-label={`Open ${path} on Curlie`}
    >
      <Icon name="external" />
    </a>
  );
}

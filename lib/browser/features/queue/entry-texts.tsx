import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { styleHints } from "../../../odp/editing/style-guide.ts";
import { tidy } from "../../../odp/editing/tidy.ts";
import type { Texts } from "../../storage/user/decision-for.ts";
import { KeyButton } from "./keys.tsx";

const FIELDS = { title: "Title", description: "Description" };

interface Props {
  texts: Texts;
  /** As it was given, if it has been edited. */
  original?: Texts;
  onChange(texts: Texts): void;
  /** The user has finished here. */
  onLeave(): void;
}

/** The title and the description, to be edited in place. Leaving a field saves it, and Escape drops the typing. */
export function EntryTexts({ texts, original, onChange, onLeave }: Props): JSX.Element {
  const [typed, setTyped] = useState<Texts>();
  const title = useRef<HTMLInputElement>(null);
  const description = useRef<HTMLTextAreaElement>(null);
  const shown = typed ?? texts;
  const tidied = tidy(shown);
  const isTidy = tidied.title === shown.title && tidied.description === shown.description;
  const inFields = (): Texts => ({
    title: title.current?.value ?? "",
    description: description.current?.value ?? "",
  });
  const isTyping = useRef(false);

  useLayoutEffect(() => {
    // Firefox lacks `field-sizing`.
    const field = description.current as HTMLTextAreaElement;
    field.style.height = "0";
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  }, [shown.description]);

  const listeners = {
    onInput(): void {
      isTyping.current = true;
      setTyped(inFields());
    },
    onBlur(): void {
      if (isTyping.current) onChange(inFields());
      isTyping.current = false;
      setTyped(undefined);
    },
    onKeyDown(event: KeyboardEvent): void {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Escape") isTyping.current = false;
      onLeave();
    },
  };

  function edit(field: HTMLInputElement | HTMLTextAreaElement | null): void {
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  function replace(next: Texts): void {
    onChange(next);
    onLeave();
  }

  return (
    <div class="entry-texts">
      <input
        ref={title}
        type="text"
        dir="auto"
        aria-label="Title"
        placeholder="No title"
        value={shown.title}
        {...listeners}
      />
      <textarea
        ref={description}
        rows={1}
        dir="auto"
        aria-label="Description"
        placeholder="No description"
        value={shown.description}
        {...listeners}
      />
      <ul class="hints">
        {styleHints(shown).map(({ field, advice }) => (
          <li key={field + advice}>
            {FIELDS[field]}: {advice}
          </li>
        ))}
      </ul>
      <div class="row">
        <KeyButton keyName="E" class="quiet" onClick={() => edit(title.current)}>
          Edit title
        </KeyButton>
        <KeyButton keyName="D" class="quiet" onClick={() => edit(description.current)}>
          Edit description
        </KeyButton>
        {!isTidy && (
          <KeyButton keyName="T" class="quiet" onClick={() => replace(tidied)}>
            Tidy
          </KeyButton>
        )}
        {original && (
          <button type="button" class="quiet" onClick={() => replace(original)}>
            Restore the original
          </button>
        )}
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { countOf } from "../../core/text/count.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { findCategories, type PickerOption, type PickerScope } from "./find-categories.ts";
import { InferredNote } from "./inferred-note.tsx";
import { useReply } from "./use-reply.ts";

interface Props extends PickerScope {
  label?: string;
  /** The key that leads here. */
  hint?: string;
  /** With this, the options drop down over what follows while the box is in use. These come first, before any typing. */
  recent?: string[];
  autoFocus?: boolean;
  onPick(path: string): void;
  /** Escape was pressed with nothing typed. */
  onCancel?(): void;
}

/** Search as you type. Up and Down move, Right opens a category's children, Enter picks. */
export function CategoryPicker(props: Props): JSX.Element {
  const { label = "Search categories", hint, recent, autoFocus, onPick, onCancel, ...given } = props;
  const scope = recent ? { ...given, shortlist: recent } : given;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [moved, setMoved] = useState<number>();
  const [isInUse, setInUse] = useState(false);
  // A recent category is no answer to this entry, so a stray Enter must not pick one.
  const startOf = (typed: string): number => (recent && typed.trim() === "" ? -1 : 0);
  const place = moved ?? startOf(query);
  const isOpen = !recent || isInUse;
  const optionsFor = (query: string): Promise<PickerOption[]> => findCategories.send({ query, ...scope });
  const scopeKey = JSON.stringify(scope);
  const { value: reply, error } = useReply(
    async () => ({ query, scopeKey, options: await optionsFor(query) }),
    [query, scopeKey],
  );
  // Those of an earlier query stay while the user types, but those of another scope would shift under the keys.
  const value = reply?.scopeKey === scopeKey ? reply : undefined;
  const options = (isOpen && value?.options) || [];
  const isCurrent = value?.query === query;

  useEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);

  function type(text: string): void {
    setQuery(text);
    setMoved(undefined);
    setInUse(true);
    list.current?.scrollTo({ top: 0 });
  }

  function move(step: number): void {
    const next = (Math.max(place, step < 0 ? 0 : -1) + step + options.length) % options.length;
    setMoved(next);
    list.current?.children[next]?.scrollIntoView({ block: "nearest" });
  }

  function pick(path: string | undefined): void {
    if (path === undefined) return;
    type("");
    setInUse(false);
    onPick(path);
  }

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.isComposing) return;
    const { key } = event;
    const { value: typed = "", selectionStart } = input.current ?? {};
    if (key === "Enter") {
      event.preventDefault();
      // A fast typist's Enter comes before the options for the last letters.
      pick((value?.query === typed ? options[place] : (await optionsFor(typed))[startOf(typed)])?.path);
      return;
    }
    if (key === "Escape" && typed) type("");
    else if (key === "Escape" && onCancel) onCancel();
    else if (key === "ArrowDown" && !isOpen) setInUse(true);
    else if (options.length === 0) return;
    else if (key === "ArrowDown") move(1);
    else if (key === "ArrowUp") move(-1);
    else if (key === "ArrowRight" && options[place] && selectionStart === typed.length)
      type(`${options[place].path}/`);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class={recent ? "category-picker dropdown" : "category-picker"} aria-busy={!isCurrent && !error}>
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={options.length > 0}
        aria-activedescendant={options[place] && `${id}-${place}`}
        aria-keyshortcuts={hint}
        placeholder={`${label}: a name, keyword or path`}
        autocomplete="off"
        spellcheck={false}
        value={query}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={() => setInUse(true)}
        onClick={() => setInUse(true)}
        onBlur={() => setInUse(false)}
      />
      {hint && <kbd aria-hidden>{hint}</kbd>}
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label="Categories"
        tabIndex={-1}
        hidden={options.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map(({ path, remark }, each) => (
          // biome-ignore lint/a11y: the input keeps the focus and handles the keys
          <div
            key={path}
            id={`${id}-${each}`}
            role="option"
            aria-selected={each === place}
            data-option={path}
            onClick={() => pick(path)}
          >
            <Breadcrumb path={path} />
            <span class="remark">{remark || (recent?.includes(path) && "recent")}</span>
          </div>
        ))}
      </div>
      {!recent && <InferredNote paths={options[place] ? [options[place].path] : []} />}
      <p
        role="status"
        class={options.length > 0 || !isOpen || !(error || query) ? "visually-hidden" : "muted"}
      >
        {error ?? (isOpen && value?.query.trim() && statusOf(options.length))}
      </p>
    </div>
  );
}

function statusOf(count: number): string {
  return count > 0 ? countOf(count, "category", "categories") : "No category has all of these words.";
}

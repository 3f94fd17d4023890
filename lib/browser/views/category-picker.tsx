import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { countOf } from "../../core/text/count.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { findCategories, type PickerOption, type PickerScope } from "./find-categories.ts";
import { InferredNote } from "./inferred-note.tsx";
import { useReply } from "./use-reply.ts";

interface Props extends PickerScope {
  label?: string;
  autoFocus?: boolean;
  onPick(path: string): void;
  /** Escape was pressed with nothing typed. */
  onCancel?(): void;
}

/** Search as you type. Up and Down move, Right opens a category's children, Enter picks. */
export function CategoryPicker(props: Props): JSX.Element {
  const { label = "Search categories", autoFocus, onPick, onCancel, ...scope } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [place, setPlace] = useState(0);
  const optionsFor = (query: string): Promise<PickerOption[]> => findCategories.send({ query, ...scope });
  const { value, error } = useReply(
    async () => ({ query, options: await optionsFor(query) }),
    [query, JSON.stringify(scope)],
  );
  const options = value?.options ?? [];
  const isCurrent = value?.query === query;

  useEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);

  function type(text: string): void {
    setQuery(text);
    setPlace(0);
    list.current?.scrollTo({ top: 0 });
  }

  function move(step: number): void {
    const next = (place + step + options.length) % options.length;
    setPlace(next);
    list.current?.children[next]?.scrollIntoView({ block: "nearest" });
  }

  function pick(path: string | undefined): void {
    if (path === undefined) return;
    type("");
    onPick(path);
  }

  async function onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.isComposing) return;
    const { key } = event;
    const { value: typed = "", selectionStart } = input.current ?? {};
    if (key === "Enter") {
      event.preventDefault();
      // A fast typist's Enter comes before the options for the last letters.
      pick((value?.query === typed ? options[place] : (await optionsFor(typed))[0])?.path);
      return;
    }
    if (key === "Escape" && typed) type("");
    else if (key === "Escape" && onCancel) onCancel();
    else if (!options[place]) return;
    else if (key === "ArrowDown") move(1);
    else if (key === "ArrowUp") move(-1);
    else if (key === "ArrowRight" && selectionStart === typed.length) type(`${options[place].path}/`);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class="category-picker" aria-busy={!isCurrent && !error}>
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={options.length > 0}
        aria-activedescendant={options[place] && `${id}-${place}`}
        placeholder={`${label}: a name, keyword or path`}
        autocomplete="off"
        spellcheck={false}
        value={query}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div
        ref={list}
        id={id}
        role="listbox"
        aria-label="Categories"
        tabIndex={-1}
        hidden={options.length === 0}
      >
        {options.map(({ path, remark }, each) => (
          // biome-ignore lint/a11y: the input keeps the focus and handles the keys
          <div
            key={path}
            id={`${id}-${each}`}
            role="option"
            aria-selected={each === place}
            data-option={path}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(path)}
          >
            <Breadcrumb path={path} />
            <span class="remark">{remark}</span>
          </div>
        ))}
      </div>
      <InferredNote paths={options[place] ? [options[place].path] : []} />
      <p role="status" class={options.length > 0 || !(error || query) ? "visually-hidden" : "muted"}>
        {error ?? (value?.query.trim() && statusOf(options.length))}
      </p>
    </div>
  );
}

function statusOf(count: number): string {
  return count > 0 ? countOf(count, "category", "categories") : "No category has all of these words.";
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { DidYouMean } from "../../views/did-you-mean.tsx";
import type { Queue } from "./queue.ts";

const EXAMPLE =
  "https://example.org/ - Riverside Chess Club - Meeting times, tournament results and lessons.";

/** Once the queue has rows, the form takes one line, so that the list has the window. */
export function PasteForm({ queue, onAdded }: { queue: Queue; onAdded(): void }): JSX.Element {
  const { pasted, category, rows } = queue.state;
  const chooser = useRef<HTMLInputElement>(null);
  const isCompact = rows.length > 0;
  const labelClass = isCompact ? "visually-hidden" : "muted";

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await queue.addPasted()) onAdded();
  }

  async function addFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = "";
    if (file && (await queue.addFile(file))) onAdded();
  }

  return (
    <form class={isCompact ? "paste compact" : "paste"} onSubmit={submit}>
      <label class="list">
        <span class={labelClass}>
          Paste each entry's URL, title and description, as typed or from a spreadsheet
        </span>
        <textarea
          rows={isCompact ? (pasted ? 3 : 1) : 8}
          required
          wrap="off"
          spellcheck={false}
          placeholder={isCompact ? "Paste more entries" : EXAMPLE}
          value={pasted}
          onInput={({ currentTarget }) => queue.update({ pasted: currentTarget.value })}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
          }}
        />
      </label>
      <label>
        <span class={labelClass}>The category that they are in, to find the misplaced (optional)</span>
        <input
          type="text"
          spellcheck={false}
          placeholder={isCompact ? "Their category (optional)" : "A name, a path or a Curlie address"}
          value={category}
          onInput={({ currentTarget }) => queue.update({ category: currentTarget.value })}
        />
      </label>
      <button type="submit" class={isCompact ? undefined : "primary"}>
        Check the list
      </button>
      <input ref={chooser} type="file" hidden onChange={({ currentTarget }) => addFile(currentTarget)} />
      <button
        type="button"
        title="A spreadsheet, CSV, bookmarks or any list of links"
        onClick={() => chooser.current?.click()}
      >
        Open a file…
      </button>
      {(pasted || !isCompact) && (
        <div class="meaning">
          <DidYouMean typed={category} onPick={(path) => queue.update({ category: path })} />
        </div>
      )}
    </form>
  );
}

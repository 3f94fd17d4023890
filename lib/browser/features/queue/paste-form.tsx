import type { JSX } from "preact";
import { DidYouMean } from "../../views/did-you-mean.tsx";
import type { Queue } from "./queue.ts";

const EXAMPLE =
  "https://example.org/ - Riverside Chess Club - Meeting times, tournament results and lessons.";

export function PasteForm({ queue, isOpen }: { queue: Queue; isOpen: boolean }): JSX.Element {
  const { pasted, category, rows } = queue.state;

  function submit(event: Event): void {
    event.preventDefault();
    queue.addPasted();
  }

  return (
    <details open={isOpen}>
      <summary>{rows.length > 0 ? "Add to the queue" : "Paste a list"}</summary>
      <form onSubmit={submit}>
        <label>
          <span class="muted">Each entry's URL, title and description, as typed or from a spreadsheet</span>
          <textarea
            rows={6}
            required
            wrap="off"
            spellcheck={false}
            placeholder={EXAMPLE}
            value={pasted}
            onInput={({ currentTarget }) => queue.update({ pasted: currentTarget.value })}
          />
        </label>
        <div class="row">
          <label>
            <span class="muted">The category that they are in, to find the misplaced (optional)</span>
            <input
              type="text"
              spellcheck={false}
              placeholder="A name, a path or a Curlie address"
              value={category}
              onInput={({ currentTarget }) => queue.update({ category: currentTarget.value })}
            />
          </label>
          <button type="submit" class="primary">
            Check the list
          </button>
        </div>
        <DidYouMean typed={category} onPick={(path) => queue.update({ category: path })} />
      </form>
    </details>
  );
}

import "./assistant.css";
import "./windows.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../../core/pageparse/page.ts";
import { pathOfTyped } from "../../../odp/site/addresses.ts";
import { askToReadSites } from "../../reading/read-site.ts";
import { Credit } from "../../views/credit.tsx";
import { DidYouMean } from "../../views/did-you-mean.tsx";
import { usePrivateLinks } from "../../views/use-private-links.ts";
import { useReply } from "../../views/use-reply.ts";
import { Assistant } from "./assistant.tsx";
import { CLIPBOARD } from "./destination.ts";
import { BLANK_DRAFT } from "./draft.ts";
import { draftWindow } from "./messages.ts";

/** The answer to "Suggest a category". It has a copy of the entry, and never writes to the page. */
export function DraftWindow(): JSX.Element {
  const { value: clicked, error } = useReply(draftWindow.subject, []);
  const [typed, setTyped] = useState<Partial<Draft>>({});
  usePrivateLinks(clicked?.isPrivate);
  const draft = { ...BLANK_DRAFT, ...clicked?.draft, ...typed };
  const bound = (name: keyof Draft) => ({
    name,
    value: draft[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setTyped({ ...typed, [name]: currentTarget.value }),
  });
  return (
    <main class="draft-window">
      <div class="fields">
        <h1>Suggest a category</h1>
        {error && <p class="notice">{error}</p>}
        <label>
          URL <input type="text" {...bound("url")} />
        </label>
        <label>
          Title <input type="text" {...bound("title")} />
        </label>
        <label>
          Description <textarea rows={4} {...bound("description")} />
        </label>
        <label>
          The category it is in, if any <input type="text" {...bound("category")} />
        </label>
        <DidYouMean typed={draft.category} onPick={(category) => setTyped({ ...typed, category })} />
        <p class="muted">
          Choosing a category copies its path. <kbd>Alt+Shift+K</kbd> goes to the suggestions.
        </p>
        <Credit />
      </div>
      <Assistant
        draft={{ ...draft, url: draft.url.trim(), category: pathOfTyped(draft.category) }}
        destination={CLIPBOARD}
        writeTexts={async (texts) => {
          setTyped({ ...typed, ...texts });
          return { ...draft, ...texts };
        }}
        isPrivate={clicked?.isPrivate}
        askPermission={(url) => askToReadSites([url])}
      />
    </main>
  );
}

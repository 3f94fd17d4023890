import type { Draft } from "../../../core/pageparse/page.ts";
import { tidy } from "../../../core/text/words.ts";

export const BLANK_DRAFT: Draft = { url: "", title: "", description: "", category: "" };

const ADDRESS = /^(?:https?:\/\/|www\.)\S+$/i;

/** A draft with loose text, such as a selection, as its URL or else its description. Text that it has adds nothing. */
export function withText(draft: Draft, loose: string): Draft {
  const text = tidy(loose);
  if (Object.values(draft).some((field) => tidy(field).includes(text))) return draft;
  if (ADDRESS.test(text)) return { ...draft, url: text };
  return { ...draft, description: `${draft.description} ${text}`.trim() };
}

import { createContext } from "preact";

/** Who reads the assistant. The public form is filled in by a site's owner, who knows neither the directory's terms nor Clew's. */
export const Reader = createContext<"editor" | "owner">("editor");

const FOR_OWNERS: Record<string, string> = {
  Topical: "By topic",
  Regional: "By place",
  World: "In your language",
  Parent: "Broader",
  Siblings: "Alongside",
  Children: "Narrower",
  "Style guide": "Before you send it",
  "Only below the category I am in": "Only within this category",
};

export function inWordsOf(reader: "editor" | "owner", label: string): string {
  return (reader === "owner" && FOR_OWNERS[label]) || label;
}

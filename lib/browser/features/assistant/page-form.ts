import type { Draft } from "../../../core/pageparse/page.ts";
import { cleanPath } from "../../../core/tree/path.ts";
import type { Texts } from "../../../odp/editing/tidy.ts";
import { type Control, categoryOfForm, findFields, formAt, type Role } from "../../../odp/site/forms.ts";
import { BLANK_DRAFT, withText } from "./draft.ts";

export type FieldElement = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
export type Fields = Partial<Record<Role, FieldElement>>;

const CONTROLS = "input, textarea, select";
const ENTRY_ROLES = ["url", "title", "description"] as const;
/** A lone field for a URL or a title is more likely a search box. */
const FEWEST_ENTRY_FIELDS = 2;
/** Longer text before a field is instructions, which mention the other fields too. */
const LONGEST_LABEL = 60;
/** Forms put this in the URL field to start with. */
const BARE_SCHEME = /^https?:\/\/$/;

/** The fields of the page's form for an entry, among its search boxes and other forms. */
export function findEntryForm(page: Document): Fields | undefined {
  const sizeOf = (fields: Fields): number =>
    ENTRY_ROLES.filter((role) => fields[role] && fields[role].type !== "hidden").length;
  const forms = Map.groupBy(page.querySelectorAll<FieldElement>(CONTROLS), ({ form }) => form);
  const [best] = [...forms.values()].map(fieldsAmong).sort((a, b) => sizeOf(b) - sizeOf(a));
  return best && sizeOf(best) >= FEWEST_ENTRY_FIELDS ? best : undefined;
}

export function draftIn(fields: Fields, address: string): Draft {
  const [url, title, description] = ENTRY_ROLES.map((role) => fields[role]?.value.trim() ?? "");
  // Elsewhere a field named "cat" is some other site's, and a number is an id.
  const named = formAt(address) ? [cleanPath(fields.category?.value ?? ""), categoryOfForm(address)] : [];
  const category = named.find((path) => /\p{L}/u.test(path)) ?? "";
  return { url: url.replace(BARE_SCHEME, ""), title, description, category };
}

/** The draft in any form, going out from the field that has the focus. */
export function draftAroundFocus(page: Document): Draft {
  const focused = focusIn(page);
  if (!focused?.matches(CONTROLS)) {
    // biome-ignore lint/performance/useDomNodeTextContent: textContent would join the words at the ends of lines
    return withText(BLANK_DRAFT, focused?.isContentEditable ? focused.innerText : "");
  }
  const field = focused as FieldElement;
  const controls = (field.getRootNode() as ParentNode).querySelectorAll<FieldElement>(CONTROLS);
  const fields = fieldsAmong([...controls].filter(({ form }) => form === field.form));
  const draft = draftIn(fields, field.ownerDocument.URL);
  const isLoose = field.type !== "password" && !Object.values(fields).includes(field);
  return isLoose ? withText(draft, field.value) : draft;
}

/** Sets a field's value. It sends no "change" event, on which some pages submit. */
export function fill(field: FieldElement, value: string): void {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function fillTexts(fields: Fields, texts: Texts): void {
  for (const role of ["title", "description"] as const) {
    const field = fields[role];
    if (field && field.type !== "hidden" && field.value.trim() !== texts[role]) fill(field, texts[role]);
  }
}

function focusIn(root: DocumentOrShadowRoot): HTMLElement | undefined {
  const focused = root.activeElement as HTMLElement | null;
  const inner = focused?.shadowRoot ?? (focused as HTMLIFrameElement | null)?.contentDocument;
  return (inner && focusIn(inner)) ?? focused ?? undefined;
}

function fieldsAmong(elements: FieldElement[]): Fields {
  const controls = elements.map((element): Control & { element: FieldElement } => ({
    name: element.name || element.id,
    type: element.type,
    label: labelOf(element),
    element,
  }));
  return Object.fromEntries(
    Object.entries(findFields(controls)).map(([role, { element }]) => [role, element]),
  );
}

function labelOf(element: FieldElement): string {
  const labels = [
    element.labels?.[0]?.textContent,
    element.getAttribute("aria-label"),
    textBefore(element),
    element.getAttribute("placeholder"),
  ];
  return labels.find((label) => label?.trim()) ?? "";
}

/** Old forms have no `label`, only text before the field or in the table's cell before its own. */
function textBefore(element: Element): string {
  for (const start of [element, element.parentElement]) {
    for (let node = start?.previousSibling; node; node = node.previousSibling) {
      const other = node.nodeType === Node.ELEMENT_NODE ? (node as Element) : undefined;
      if (other?.matches(CONTROLS) || other?.querySelector(CONTROLS)) return "";
      const text = node.nodeType === Node.COMMENT_NODE ? "" : node.textContent?.trim();
      if (text) return text.length <= LONGEST_LABEL ? text : "";
    }
  }
  return "";
}

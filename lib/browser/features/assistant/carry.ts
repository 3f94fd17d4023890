import { cleanPath } from "../../../core/tree/path.ts";
import { publicFormAddress } from "../../../odp/site/forms.ts";
import { type FieldElement, type Fields, fill } from "./page-form.ts";

// What goes from one public form to the next travels in the address's fragment, which no server sees.
const MARK = "#clew&";
const CARRIED_ROLES = ["url", "title", "description", "email", "type"] as const;

/** Values by role, and the category whose form they come `from`. The page can read them all. */
export type Carried = Partial<Record<(typeof CARRIED_ROLES)[number] | "from", string>>;

/** The address of a category's public form, which the assistant there fills with `carried`. */
export function addressCarrying(carried: Carried, path: string, like?: string): string {
  const given = Object.entries(carried).filter(([, value]) => value);
  return `${publicFormAddress(path, like)}${MARK}${new URLSearchParams(given)}`;
}

export function typedIn(fields: Fields): Carried {
  const typed = (field?: FieldElement): string | undefined => {
    if (field?.type === "radio") return radiosOf(field).find(({ checked }) => checked)?.value;
    return field?.type === "hidden" ? undefined : field?.value;
  };
  return Object.fromEntries(CARRIED_ROLES.map((role) => [role, typed(fields[role])]));
}

/** Puts what this page's address carries into the fields that nobody has typed in. Gives the category it came from, or "". */
export function unpackInto(fields: Fields): string {
  if (!location.hash.startsWith(MARK)) return "";
  const carried = new URLSearchParams(location.hash.slice(MARK.length));
  history.replaceState(null, "", location.pathname + location.search);
  for (const role of CARRIED_ROLES) {
    const [field, value] = [fields[role], carried.get(role)];
    if (!field || !value || field.type === "hidden") continue;
    if (field.type === "radio") for (const radio of radiosOf(field)) radio.checked = radio.value === value;
    else if (!("defaultValue" in field) || field.value === field.defaultValue) fill(field, value);
  }
  // The focus was on the page before. In any other field, one Enter too many would submit the form.
  if (fields.description?.type === "textarea") fields.description.focus();
  return cleanPath(carried.get("from") ?? "");
}

function radiosOf({ name, form }: FieldElement): HTMLInputElement[] {
  return [...document.querySelectorAll("input")].filter((each) => each.name === name && each.form === form);
}

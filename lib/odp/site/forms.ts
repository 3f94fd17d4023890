import { CURLIE, pathInQuery } from "./addresses.ts";
import { isDirectoryUrl } from "./hosts.ts";

/** `destination` is where an editor types another category; `category` is the one that the entry is in. */
export type Role = "url" | "title" | "description" | "destination" | "category" | "email" | "type";

export interface DirectoryForm {
  /** A public form has its category in its address only. An editor's has a field for the destination. */
  kind: "public" | "editor";
  paths: string[];
  /** The parameter of the address that holds the category. */
  parameter: string;
}

/** The directory's forms, as others have described them. None has been tried on the live site. */
const FORMS: DirectoryForm[] = [
  { kind: "public", paths: ["/public/suggest"], parameter: "cat" },
  { kind: "public", paths: ["/cgi-bin/add.cgi"], parameter: "where" },
  {
    kind: "editor",
    paths: ["/editors/editurl/add", "/editors/editurl/edit", "/editors/editunrev/editurl"],
    parameter: "cat",
  },
];

/** How to know a field: by its name, best first, or else by its label. Roles take their fields in this order. */
const FIELDS: [role: Role, names: string[], label?: RegExp][] = [
  ["email", ["email"], /\be-?mail/i],
  ["destination", ["typecat", "newcat"], /destination|move to|(?:new|other|another|type a) categor/i],
  ["description", ["newdesc", "desc", "description"], /descri[pz]|beschreibung/i],
  ["title", ["newtitle", "title"], /\bt[ií]t(?:le|el|re|ulo|olo)\b|site name/i],
  ["url", ["newurl", "url"], /\burl\b|\baddress\b|\bweb ?site\b/i],
  ["category", ["cat"]],
  ["type", ["type"]],
];
const TYPED_IN = new Set(["text", "url", "email", "textarea"]);

/** A form's control, as far as finding fields goes. */
export interface Control {
  name: string;
  /** As in `HTMLInputElement.type`: "text", "hidden", "textarea", "select-one". */
  type: string;
  label: string;
}

export function formAt(address = ""): DirectoryForm | undefined {
  if (!URL.canParse(address) || !isDirectoryUrl(address)) return undefined;
  const path = new URL(address).pathname.replace(/^\/[a-z]{2,3}(?=\/)|\/$/g, "");
  return FORMS.find(({ paths }) => paths.includes(path));
}

/** The category that a form's address names, or "". */
export function categoryOfForm(address: string): string {
  return pathInQuery(new URL(address).search, formAt(address)?.parameter);
}

/** The public form of a category: on Curlie, or at the same place as the form `like`. */
export function publicFormAddress(path: string, like = `${CURLIE}/public/suggest`): string {
  const { origin, pathname } = new URL(like);
  return `${origin}${pathname}?${formAt(like)?.parameter}=${encodeURIComponent(path).replaceAll("%2F", "/")}`;
}

/** Gives each role its control. One that can be typed in comes first: a hidden `url` holds the old value. */
export function findFields<C extends Control>(controls: readonly C[]): Partial<Record<Role, C>> {
  const fields: Partial<Record<Role, C>> = {};
  const free = new Set(controls.filter(({ type }) => type !== "password"));
  function assign(pick: (field: (typeof FIELDS)[number], among: C[]) => C | undefined): void {
    for (const field of FIELDS) {
      const control = fields[field[0]] ?? pick(field, [...free]);
      if (!control) continue;
      fields[field[0]] = control;
      free.delete(control);
    }
  }
  const named = (names: string[], among: C[]): C | undefined =>
    names.flatMap((wanted) => among.filter(({ name }) => name.toLowerCase() === wanted))[0];

  assign(([, names], among) => named(names, among.filter(isTypedIn)));
  assign(([, , label], among) => among.find((control) => isTypedIn(control) && label?.test(control.label)));
  assign(([role, names], among) => (role === "destination" ? undefined : named(names, among)));
  return fields;
}

function isTypedIn({ type }: Pick<Control, "type">): boolean {
  return TYPED_IN.has(type);
}

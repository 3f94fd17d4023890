import { addressCarrying, type Carried, typedIn, unpackInto } from "./carry.ts";
import { draftIn, type FieldElement, type Fields, fill } from "./page-form.ts";

/** What came of choosing a category. */
export interface Outcome {
  message: string;
  undo?(): Outcome;
  /** Of the correction that the choice made, which undoing takes back too. */
  receipt?: string;
}

/** Where a chosen category goes. */
export interface Destination {
  take(path: string, receipt?: string): Outcome | Promise<Outcome>;
  /** The outcome of a choice that was made on the page before. */
  arrival?: Outcome;
}

export const CLIPBOARD: Destination = {
  async take(path) {
    await navigator.clipboard.writeText(path);
    return { message: `Copied ${path}` };
  },
};

/** An editor's form. Undoing brings back what was there before the first of a run of choices. */
export function fieldDestination(field: FieldElement): Destination {
  let typed = field.value;
  let filled: string | undefined;
  function undo(): Outcome {
    if (field.value !== filled) return { message: "You have changed the destination since, so it stays." };
    fill(field, typed);
    filled = undefined;
    return { message: "The destination is as it was." };
  }
  return {
    take(path) {
      if (field.value !== filled) typed = field.value;
      filled = path;
      fill(field, path);
      return { message: `The destination is now ${path}`, undo };
    },
  };
}

/** The public form has its category in its address, so choosing opens another. It takes in what was carried here. */
export function publicDestination(fields: Fields): Destination {
  const { from, receipt } = unpackInto(fields);
  function open(path: string, extra: Carried): Outcome {
    const { category } = draftIn(fields, location.href);
    if (path === category) return { message: "This is that category's form." };
    const carried = { ...typedIn(fields), from: category, ...extra };
    location.assign(addressCarrying(carried, path, location.href));
    return { message: `Your text goes with you to ${path}` };
  }
  return {
    take: (path, receipt) => open(path, { receipt }),
    arrival: from
      ? { message: `Your text came along from ${from}`, undo: () => open(from, { from: "" }), receipt }
      : undefined,
  };
}

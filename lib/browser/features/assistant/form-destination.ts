import { shortNameOf } from "../../views/short-name.ts";
import { addressCarrying, typedIn, unpackInto } from "./carry.ts";
import type { Delivery } from "./destination.ts";
import { draftIn, type FieldElement, type Fields, fill } from "./page-form.ts";

/** The page's end of a destination. It is told the chosen path, and not whether that was a correction. */
export interface FormDestination {
  take(path: string): Delivery;
  undo(): Delivery;
  arrival?: Delivery;
}

/** An editor's form. Undoing brings back what was there before the first of a run of choices. */
export function fieldDestination(field: FieldElement): FormDestination {
  let typed = field.value;
  let filled: string | undefined;
  return {
    take(path) {
      const continuesRun = field.value === filled;
      if (!continuesRun) typed = field.value;
      filled = path;
      fill(field, path);
      return {
        message: `The destination is now ${shortNameOf(path)}.`,
        isDone: true,
        canUndo: true,
        continuesRun,
      };
    },
    undo() {
      if (field.value !== filled) return { message: "You have changed the destination since, so it stays." };
      fill(field, typed);
      filled = undefined;
      return { message: "The destination is as it was." };
    },
  };
}

/** The public form has its category in its address, so choosing opens another. It takes in what was carried here. */
export function publicDestination(fields: Fields): FormDestination {
  const cameFrom = unpackInto(fields);
  const ownCategory = (): string => draftIn(fields, location.href).category;
  function open(path: string, from?: string): Delivery {
    if (path === ownCategory()) return { message: "This is that category's form already.", isDone: true };
    location.assign(addressCarrying({ ...typedIn(fields), from }, path, location.href));
    return { message: `Opening the form for ${shortNameOf(path)}…`, isDone: true, continuesRun: false };
  }
  const arrived = `This is now the form for ${shortNameOf(ownCategory())}. Your text came along.`;
  return {
    take: (path) => open(path, ownCategory()),
    undo: () => open(cameFrom),
    arrival: cameFrom ? { message: arrived, isDone: true, canUndo: true } : undefined,
  };
}

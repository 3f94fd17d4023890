import type { Resolution } from "../../../core/search/resolve.ts";
import type { SiteReading } from "../../../odp/editing/site-reading.ts";
import { currentEntry } from "../../storage/user/decision-for.ts";
import { askCategory } from "../../views/find-categories.ts";
import type { Check } from "./changes.ts";
import { reviewEntry } from "./messages.ts";
import type { StoredRow } from "./row.ts";

/** Checks rows, with one message each so that the worker can answer a click in between. */
export class Checker {
  /** Most rows of a list share their category. */
  readonly #meanings = new Map<string, Promise<Resolution>>();

  async check(row: StoredRow, siteReading?: SiteReading): Promise<Check> {
    const checked = currentEntry(row);
    const isOpen = checked.category !== "" && row.filedIn === undefined;
    const meaning = isOpen ? await this.#meaningOf(checked.category) : undefined;
    const category = meaning ? (meaning.path ?? "") : checked.category;
    const review = await reviewEntry.send({ draft: { ...checked, category }, site: siteReading?.page });
    return {
      id: row.id,
      checked,
      filedIn: meaning?.path,
      review: meaning && !meaning.path ? { ...review, question: meaning } : review,
      reading: siteReading && {
        state: siteReading.state,
        message: siteReading.message,
        movedTo: siteReading.movedTo,
      },
    };
  }

  #meaningOf(typed: string): Promise<Resolution> {
    const meaning = this.#meanings.get(typed) ?? askCategory.send(typed);
    this.#meanings.set(typed, meaning);
    return meaning;
  }
}

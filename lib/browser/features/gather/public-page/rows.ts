import { MAIL_ADDRESS } from "../../../../core/url/secrets.ts";
import { LONGEST_LABEL, MONEY, type Sign } from "./signs.ts";

const DATE =
  /\b\d{1,4}([./-])\d{1,2}\1\d{1,4}\b|^\d\d\/\d\d$|\d月\d{1,2}日|^(?:\d{1,2}\.? \p{L}{3,10}\.?|\p{L}{3,10}\.? \d{1,2},) \d{4}$/u;
/** A table leaves the currency to its heading. */
const BARE_AMOUNT = /^[-+−–(]? ?\d[\d .,']*[.,]\d\d\)?$/;
const SIGNED_AMOUNT = /(?:^| )[-+−](?:\p{Sc} ?)?\d/u;
/** Fewer rows of a kind may be an example or a form. */
const FEWEST_ROWS = 3;

type Mark = "date" | "amount" | "payment" | "box" | "mail";

/** Tells a statement by its rows of sums, and a mailbox by its senders or its boxes to tick, in any language. */
export class Rows {
  readonly #closed: Set<Mark>[] = [];
  #marks?: Set<Mark>;
  #isInTable = false;

  open(tag: "tr" | "li"): void {
    this.#marks = new Set();
    this.#isInTable = tag === "tr";
  }

  addText(text: string, isMailLink: boolean): void {
    if (!this.#marks || text.length > LONGEST_LABEL) return;
    if (DATE.test(text)) this.#marks.add("date");
    if (!isMailLink && MAIL_ADDRESS.test(text)) this.#marks.add("mail");
    const rest = text.replace(DATE, "");
    if (!MONEY.test(rest) && !BARE_AMOUNT.test(rest)) return;
    this.#marks.add("amount");
    // A list of links may give prices, but none of them is negative.
    if (this.#isInTable || SIGNED_AMOUNT.test(rest)) this.#marks.add("payment");
  }

  addBox(): void {
    this.#marks?.add("box");
  }

  close(): void {
    if (this.#marks?.size) this.#closed.push(this.#marks);
    this.#marks = undefined;
  }

  get sign(): Sign | undefined {
    const areMany = (...marks: Mark[]): boolean =>
      this.#closed.filter((row) => marks.every((mark) => row.has(mark))).length >= FEWEST_ROWS;
    if (areMany("date", "amount")) return "personal";
    return areMany("payment") || areMany("box") || areMany("mail") ? "app" : undefined;
  }
}

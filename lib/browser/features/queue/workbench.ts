import { countOf } from "../../../core/text/count.ts";
import { readablePath } from "../../../core/tree/path.ts";
import type { Decision } from "../../../odp/editing/decision.ts";
import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { currentEntry, type Texts } from "../../storage/user/decision-for.ts";
import { type Fields, isNamed, type RowName } from "./changes.ts";
import { type Finding, ORDERS, type Order, rowsWith } from "./findings.ts";
import type { Queue } from "./queue.ts";
import type { Row } from "./row.ts";

/** As many as a picker shows without scrolling. */
const MOST_RECENT_MOVES = 6;

export interface WorkbenchState {
  filter?: Finding;
  order: Order;
  /** Until the user begins, the open row is the most urgent one that the checks have found so far. */
  openId?: number;
  /** Each move is also a correction. */
  teaches: boolean;
  /** The last step, or its undoing, in a sentence. */
  news?: string;
}

interface Step {
  /** The row to open again. */
  name: RowName;
  sentence: string;
  movedTo?: string;
  undo(): void;
}

type Rows = Pick<Queue, "state" | "row" | "edit">;

/** The user's way through the queue: which rows are shown, which is open, and the steps that can be undone. */
export class Workbench {
  state: WorkbenchState = { order: "Finding", teaches: false };
  onChange?: () => void;
  readonly #queue: Rows;
  readonly #steps: Step[] = [];
  #view?: { inputs: unknown[]; rows: Row[] };

  constructor(queue: Rows) {
    this.#queue = queue;
  }

  update(news: Partial<WorkbenchState>): void {
    this.state = { ...this.state, ...news };
    this.onChange?.();
  }

  /** In their order. The open row stays among them when a change takes it out of the filter. */
  get shown(): Row[] {
    const { rows } = this.#queue.state;
    const { filter, order, openId } = this.state;
    const inputs = [rows, order, filter, filter && openId];
    if (this.#view?.inputs.every((input, place) => input === inputs[place])) return this.#view.rows;
    const passed = filter && new Set(rowsWith(filter, rows));
    const shown = ORDERS[order](rows).filter((row) => !passed || passed.has(row) || row.id === openId);
    this.#view = { inputs, rows: shown };
    return shown;
  }

  get open(): Row | undefined {
    const { shown, state } = this;
    return shown.find(({ id }) => id === state.openId) ?? shown.find(({ decision }) => !decision) ?? shown[0];
  }

  /** The categories last moved to, since a queue's strays often go the same way. */
  get recentMoves(): string[] {
    const paths = this.#steps.flatMap(({ movedTo }) => movedTo ?? []).reverse();
    return [...new Set(paths)].slice(0, MOST_RECENT_MOVES);
  }

  get canUndo(): boolean {
    return this.#lastStep !== undefined;
  }

  /** Keeps the open row open, whatever the checks go on to find. */
  hold(): void {
    if (this.open?.id !== this.state.openId) this.update({ openId: this.open?.id });
  }

  /** Opens the row so many places further down. */
  step(places: number): void {
    const { shown, open } = this;
    const place = Math.min(Math.max(shown.indexOf(open as Row) + places, 0), shown.length - 1);
    this.update({ openId: shown[place]?.id });
  }

  /** Decides a row and opens the next undecided one. Without a decision, it takes the row's back. */
  decide(row: Row, decision?: Decision): void {
    const { shown } = this;
    const place = shown.findIndex(({ id }) => id === row.id);
    const next =
      decision && [...shown.slice(place + 1), ...shown.slice(0, place)].find((each) => !each.decision);
    const teaches = this.state.teaches && !this.#queue.state.isPrivate && decision?.kind === "move";
    const { decision: earlier, lesson } = row;
    this.#setDecision(row, decision, teaches);
    const sentence = `${decision ? sentenceOf(decision) : "Undecided again"}${teaches ? ", and taught to Clew" : ""}`;
    this.#record({
      name: row,
      sentence: `#${row.number}: ${sentence}.`,
      movedTo: decision?.kind === "move" ? decision.path : undefined,
      undo: () => this.#setDecision(row, earlier, lesson !== undefined),
    });
    this.update({ openId: (next ?? row).id });
  }

  reword(row: Row, texts: Texts): void {
    const isAs = ({ title, description }: Texts): boolean =>
      title === texts.title && description === texts.description;
    if (isAs(currentEntry(row))) return;
    const earlier = row.edited ?? null;
    this.#edit([row], { edited: isAs(row.entry) ? null : texts });
    this.#record({
      name: row,
      sentence: `#${row.number}: Edited.`,
      undo: () => this.#edit([row], { edited: earlier }),
    });
  }

  /** Answers the question what these rows' category means. An empty path means none. */
  file(rows: Row[], path: string): void {
    this.#edit(rows, { filedIn: path });
    const sentence = `${countOf(rows.length, "entry is", "entries are")} in ${readablePath(path) || "no category"}.`;
    this.#recordFiling(rows, sentence);
  }

  /** Takes each row's category as it was given, although the index lacks it. */
  fileAsWritten(rows: Row[]): void {
    this.#queue.edit(
      rows.map(({ id, entry, review }) => ({ id, entry, fields: { filedIn: review?.question?.missing } })),
    );
    this.#recordFiling(
      rows,
      `Took the categories of ${countOf(rows.length, "entry", "entries")} as written.`,
    );
  }

  /** For a new queue. */
  reset(): void {
    this.#steps.length = 0;
    this.update({ filter: undefined, openId: undefined, news: undefined });
  }

  undo(): void {
    const step = this.#lastStep;
    if (!step) return;
    this.#steps.length = this.#steps.lastIndexOf(step);
    step.undo();
    this.update({ openId: step.name.id, news: `Undone. ${step.sentence}` });
  }

  /** The rows of later ones may have been removed. */
  get #lastStep(): Step | undefined {
    return this.#steps.findLast(({ name }) => isNamed(this.#queue.row(name.id), name));
  }

  #record(step: Step): void {
    this.#steps.push(step);
    this.update({ news: step.sentence });
  }

  #recordFiling(rows: Row[], sentence: string): void {
    this.#record({ name: rows[0], sentence, undo: () => this.#edit(rows, { filedIn: null }) });
    this.update({ openId: undefined });
  }

  #edit(rows: RowName[], fields: Fields): void {
    this.#queue.edit(rows.map(({ id, entry }) => ({ id, entry, fields })));
  }

  #setDecision(row: Row, decision: Decision | undefined, teaches: boolean): void {
    const { id, entry, url } = row;
    const teaching =
      teaches && decision?.kind === "move"
        ? { path: decision.path, url, page: entryWithSite(currentEntry(row)) }
        : undefined;
    this.#queue.edit([{ id, entry, fields: { decision: decision ?? null }, teaching }]);
  }
}

export function sentenceOf(decision: Decision): string {
  if (decision.kind === "move") return `Moved to ${readablePath(decision.path)}`;
  return decision.kind === "keep" ? "Kept" : `Rejected${decision.reason && ` (${decision.reason})`}`;
}

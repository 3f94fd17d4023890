import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isLetterKey, isShortcut, isUndoKey } from "./shortcut.ts";

/** The form beside which the assistant stands in a frame. */
export interface FormBeside {
  /** Fetches the form's text as it is now, and gives its `jump`. */
  catchUp(): Promise<number | undefined>;
  /** The last jump that the form has told of. */
  jump?: number;
  /** How often the undo key has been pressed in the form for the assistant. */
  undos: number;
  show(): void;
  /** Gives the focus back to the form. */
  leave(): Promise<void>;
}

export interface Commands {
  /** Resolves when the rows on screen are those for the present text. */
  settle(): Promise<void>;
  choose(path: string): Promise<void>;
  /** Lowers a raised suggestion by a level, or else opens the categories around it. */
  goDown(path: string): Promise<unknown>;
  raise(path: string): void;
  /** False if there was nowhere to go back to. */
  back(): boolean;
  undo(): Promise<void>;
  rewrite(): Promise<void>;
  fail(error: Error): void;
}

const ROW = "[data-path]";
const SEARCH = "[role=combobox]";

/**
 * The assistant's keys, which docs/editing.md lists.
 *
 * The shortcut in a form gives the frame the focus at once, while word of it, and of the last letters typed, goes through
 * the worker. So no key trusts what has arrived so far. Keys take turns, and each turn first asks the form. The form
 * numbers a jump before it gives up the focus, so the first turn after it always sees it, and no later one acts on it again.
 */
export function useKeys(view: RefObject<HTMLElement | null>, commands: Commands, form?: FormBeside): void {
  const latest = useRef({ commands, form });
  latest.current = { commands, form };
  const turns = useRef<Promise<unknown>>(Promise.resolve());
  const doneJump = useRef<number>(undefined);
  /** Searches begun whose turn has not come. The letters that follow "/" cannot wait, so no turn may take the focus. */
  const earlySearches = useRef(0);
  const lastFocused = useRef<HTMLElement>(undefined);

  const find = (selector: string): HTMLElement[] => [
    ...(view.current?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];
  const focusFirst = (): void => (find(ROW)[0] ?? find(SEARCH)[0])?.focus();

  function inTurn(step?: (commands: Commands) => unknown): Promise<unknown> {
    turns.current = turns.current
      .then(async () => {
        const jump = await latest.current.form?.catchUp();
        const hasJumped = jump !== undefined && jump !== doneJump.current;
        doneJump.current = jump;
        if (hasJumped) latest.current.form?.show();
        await latest.current.commands.settle();
        if (hasJumped && earlySearches.current === 0) focusFirst();
        await step?.(latest.current.commands);
      })
      .catch((error) => latest.current.commands.fail(error));
    return turns.current;
  }

  async function search(): Promise<void> {
    earlySearches.current++;
    // Preact draws a change in the next microtask, and a hidden element takes no focus.
    await latest.current.form?.show();
    find(SEARCH)[0]?.focus();
    await inTurn();
    earlySearches.current--;
  }

  function leave(): Promise<void> | undefined {
    if (!latest.current.form) return;
    lastFocused.current = undefined;
    // Firefox would bring the focus back to the same control.
    (document.activeElement as HTMLElement).blur();
    return latest.current.form.leave();
  }

  function actOnRows(key: string, { choose, goDown, raise, back }: Commands): unknown {
    if (earlySearches.current > 0) return;
    const rows = find(ROW);
    const place = rows.findIndex((row) => row.parentElement?.contains(document.activeElement));
    if (key === "ArrowDown") return rows[(place + 1) % rows.length]?.focus();
    if (key === "ArrowUp") return rows.at(Math.max(place, 0) - 1)?.focus();
    if (key === "ArrowLeft" && back()) return;
    const row = /\d/.test(key) ? rows.find(({ dataset }) => dataset.key === key) : rows[place];
    if (!row?.dataset.path) return;
    row.focus();
    if (key === "ArrowLeft") return raise(row.dataset.path);
    return key === "ArrowRight" ? goDown(row.dataset.path) : choose(row.dataset.path);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as HTMLElement;
    const isInText = target.matches("textarea, [type=text]");
    // An empty search has no text to undo, and needs no "/" to begin a path.
    const isTyping = isInText && !target.matches(`${SEARCH}:placeholder-shown`);
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.isComposing);
    // A button keeps its own Enter. A key that is quicker than the focus finds the page or the view in its place.
    const isOnRow = target.matches(ROW) || target === document.body || target === view.current;
    const isForRows = /^(?:Arrow\w+|\d)$/.test(key) || (isOnRow && (key === "Enter" || key === " "));

    if (isShortcut(event)) {
      latest.current.form?.show();
      // At once, or a quick key would still be the field's.
      view.current?.focus();
      void inTurn(focusFirst);
    } else if (isUndoKey(event) && !isTyping) {
      void inTurn(({ undo }) => undo());
    } else if (!isPlain) return;
    else if (key === "Escape") void inTurn(({ back }) => (!isInText && back()) || leave());
    else if (key === "/" && !isTyping) void search();
    else if (isInText) return;
    else if (isLetterKey(event, "t")) void inTurn(({ rewrite }) => rewrite());
    else if (isForRows) void inTurn((commands) => actOnRows(key, commands));
    else return;
    event.preventDefault();
  }

  /** A control that goes or moves takes the focus with it. */
  function keepFocus(): void {
    const last = lastFocused.current;
    if (!last || document.activeElement !== document.body || !document.hasFocus()) return;
    if (last.isConnected) last.focus();
    else focusFirst();
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onFocus({ target }: FocusEvent): void {
      lastFocused.current = view.current?.contains(target as Node) ? (target as HTMLElement) : undefined;
    }
    addEventListener("keydown", onKeyDown, { signal });
    addEventListener("focusin", onFocus, { signal });
    // Only the form's content script can reach this window, and it says nothing but "focus".
    addEventListener("message", () => document.hasFocus() || focus(), { signal });
    const observer = new MutationObserver(keepFocus);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
  useLayoutEffect(() => {
    if (form?.jump !== undefined) void inTurn();
  }, [form?.jump]);
  useLayoutEffect(() => {
    if (form?.undos) void inTurn(({ undo }) => undo());
  }, [form?.undos]);
}

/** The C0 and C1 controls and DEL, but for tab, line feed and carriage return. */
const CONTROL = /[^\P{Cc}\t\n\r]/gu;
/** Without a line feed after it, it would let the rest of a line overwrite the start. */
const LONE_RETURN = /\r(?!\n)/g;
/** The controls that JSON allows in a string as they are. */
const DEL_OR_C1 = /[\x7f-\x9f]/g;

/** Text that cannot command a terminal. Tabs and line breaks stay; a lone carriage return becomes a line feed. */
export function withoutControls(text: string): string {
  return text.replace(CONTROL, "").replace(LONE_RETURN, "\n");
}

/** JSON that cannot command a terminal, and still parses to the same value. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    DEL_OR_C1,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

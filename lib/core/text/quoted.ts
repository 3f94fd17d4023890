const QUOTED_LENGTH = 60;

/** A piece of input, short and without control characters, to show in a message. */
export function quoted(text: string): string {
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return `"${shown.replace(/\p{C}/gu, "?")}"`;
}

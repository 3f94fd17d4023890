/** Alt+Shift+K, which goes to the suggestions. A page's script cannot press it. */
export function isShortcut({ isTrusted, altKey, shiftKey, ctrlKey, code }: KeyboardEvent): boolean {
  return isTrusted && altKey && shiftKey && !ctrlKey && code === "KeyK";
}

/** Ctrl+Z or ⌘Z. With Shift it would redo. */
export function isUndoKey(event: KeyboardEvent): boolean {
  const { isTrusted, ctrlKey, metaKey, shiftKey, altKey } = event;
  return isTrusted && (ctrlKey || metaKey) && !shiftKey && !altKey && isLetterKey(event, "z");
}

/** On a keyboard without Latin letters, it is the key in that letter's usual place. */
export function isLetterKey({ key, code }: KeyboardEvent, letter: string): boolean {
  return /\P{ASCII}/u.test(key) ? code === `Key${letter.toUpperCase()}` : key.toLowerCase() === letter;
}

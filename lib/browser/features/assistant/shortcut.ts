/** Alt+Shift+K, which goes to the suggestions. A page's script cannot press it. */
export function isShortcut({ isTrusted, altKey, shiftKey, ctrlKey, code }: KeyboardEvent): boolean {
  return isTrusted && altKey && shiftKey && !ctrlKey && code === "KeyK";
}

import type { Dom } from "../../../../core/pageparse/dom.ts";
import { liveDom } from "../../../../core/pageparse/live-dom.ts";

declare const chrome: { dom: { openOrClosedShadowRoot(element: HTMLElement): ShadowRoot | null } };

/** A live page with the parts that it does not show, where menus wait: templates and closed shadow roots too. */
export function wholeDom(page: Document): Dom<Node> {
  const live = liveDom(page);
  return {
    ...live,
    attribute: (element, name) =>
      name === "value" && element instanceof HTMLInputElement ? element.value : live.attribute(element, name),
    // Nothing in a template is drawn, but it has no style to say so.
    hidingOf: (element) => (element.isConnected ? live.hidingOf(element) : "display"),
    childrenOf(node) {
      if (node instanceof HTMLTemplateElement) return Array.from(node.content.childNodes);
      // What a slot shows is read among its host's children.
      if (node instanceof HTMLSlotElement) return Array.from(node.childNodes);
      const shadow = node instanceof HTMLElement && shadowOf(node);
      return shadow
        ? [...Array.from(shadow.childNodes), ...Array.from(node.childNodes)]
        : live.childrenOf(node);
    },
  };
}

function shadowOf(
  element: HTMLElement & { openOrClosedShadowRoot?: ShadowRoot | null },
): ShadowRoot | null | undefined {
  return import.meta.env.FIREFOX
    ? element.openOrClosedShadowRoot
    : chrome.dom.openOrClosedShadowRoot(element);
}

import type { Dom } from "./dom.ts";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

/** A page as the browser shows it: with its style sheets, open shadow roots and same-origin frames. */
export function liveDom(page: Document): Dom<Node> {
  return {
    root: page,
    tagOf: (node) => (node.nodeType === ELEMENT_NODE ? (node as Element).localName : undefined),
    textOf: (node) => (node.nodeType === TEXT_NODE ? (node as Text).data : undefined),
    attribute: (element, name) => (element as Element).getAttribute(name) ?? undefined,
    childrenOf,
    isStyledAway: (element) => isStyledAway(element as Element),
  };
}

function childrenOf(node: Node): Node[] {
  const element = node as Element;
  const tag = element.localName;
  if (tag === "iframe" || tag === "frame") {
    const body = (element as HTMLIFrameElement).contentDocument?.body;
    return body ? [body] : [];
  }
  if (tag === "slot") {
    const assigned = (element as HTMLSlotElement).assignedNodes?.() ?? [];
    if (assigned.length > 0) return assigned;
  }
  const children: Node[] = [];
  for (let child = (element.shadowRoot ?? node).firstChild; child; child = child.nextSibling) {
    children.push(child);
  }
  return children;
}

function isStyledAway(element: Element): boolean {
  // This is the quick test, but it also fails for `display: contents` and inside a closed `<details>`, whose text counts.
  if (element.checkVisibility?.()) return false;
  // Sites hide the whole body while they load.
  if (element.localName === "body" || element.localName === "html") return false;
  return element.ownerDocument.defaultView?.getComputedStyle(element).display === "none";
}

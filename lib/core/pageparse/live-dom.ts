import type { Dom, Hiding } from "./dom.ts";

const TEXT_NODE = 3;
const WITH_VISIBILITY = { visibilityProperty: true };

/** A page as the browser shows it: with its style sheets, open shadow roots and same-origin frames. */
export function liveDom(page: Document): Dom<Node> {
  return {
    root: page,
    tagOf: (node) => (node as Partial<Element>).localName,
    textOf: (node) => (node.nodeType === TEXT_NODE ? (node as Text).data : undefined),
    attribute: (element, name) => (element as Element).getAttribute(name) ?? undefined,
    childrenOf,
    hidingOf: (element) => hidingOf(element as Element),
    visibleWithin: (element) => visibleWithin(element as Element),
  };
}

function visibleWithin(element: Element): Element[] {
  const visible: Element[] = [];
  for (const inner of element.querySelectorAll("*")) {
    if (!visible.at(-1)?.contains(inner) && inner.checkVisibility?.(WITH_VISIBILITY)) visible.push(inner);
  }
  return visible;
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

function hidingOf(element: Element): Hiding | undefined {
  // This is the quick test, but it also fails for `display: contents` and inside a closed `<details>`, whose text counts.
  if (element.checkVisibility?.(WITH_VISIBILITY)) return undefined;
  const { display, visibility } = getComputedStyle(element);
  if (display === "none") return "display";
  if (visibility !== "hidden") return undefined;
  // It is inherited, and a parent that is read in spite of it has its children read too.
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot).host;
  return parent && getComputedStyle(parent).visibility === "hidden" ? undefined : "visibility";
}

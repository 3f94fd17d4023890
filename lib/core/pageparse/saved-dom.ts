import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Parsed, parse } from "parse5";
import type { Dom, Hiding } from "./dom.ts";
import { LIMITS } from "./limits.ts";

class PastLimit extends Error {}

/** Saved HTML as the tree that a browser would build from it, or as much of it as the limits allow. */
export function savedDom(html: string): Dom<Parsed.Node> {
  const root = defaultTreeAdapter.createDocument();
  let isCut = html.length > LIMITS.htmlCharacters;
  let depth = 0;
  let nodes = 0;
  const counted = <Node>(node: Node): Node => {
    if (++nodes > LIMITS.nodes) throw new PastLimit();
    return node;
  };
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createDocument: () => root,
    createElement: (...parts) => counted(defaultTreeAdapter.createElement(...parts)),
    createCommentNode: (text) => counted(defaultTreeAdapter.createCommentNode(text)),
    // The standard's parser searches the open elements at every tag, which is quadratic in their depth.
    onItemPush: () => {
      if (++depth > LIMITS.depth) throw new PastLimit();
    },
    onItemPop: () => {
      depth--;
    },
  };
  try {
    parse(html.slice(0, LIMITS.htmlCharacters), { treeAdapter });
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    isCut = true;
  }
  return {
    root,
    isCut,
    tagOf: (node) => ("tagName" in node ? node.tagName : undefined),
    textOf: (node) => ("value" in node ? node.value : undefined),
    attribute,
    // What stands inside `<iframe>` is markup for browsers without frames, kept as one text.
    childrenOf: (node) => ("childNodes" in node && node.nodeName !== "iframe" ? node.childNodes : []),
    hidingOf: (element) => hidingBy(attribute(element, "style") ?? ""),
    visibleWithin,
  };
}

function visibleWithin(element: Parsed.Node): Parsed.Node[] {
  return (element as Parsed.Element).childNodes.flatMap((child) => {
    if (!("tagName" in child) || attribute(child, "hidden") !== undefined) return [];
    const style = attribute(child, "style") ?? "";
    if (hidingBy(style) === "display") return [];
    return /(?:^|;)\s*visibility\s*:\s*visible/i.test(style) ? [child] : visibleWithin(child);
  });
}

function attribute(element: Parsed.Node, name: string): string | undefined {
  return (element as Parsed.Element).attrs.find((each) => each.name === name)?.value;
}

function hidingBy(style: string): Hiding | undefined {
  if (/(?:^|;)\s*display\s*:\s*none/i.test(style)) return "display";
  return /(?:^|;)\s*visibility\s*:\s*hidden/i.test(style) ? "visibility" : undefined;
}

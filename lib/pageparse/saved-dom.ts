import { type DefaultTreeAdapterTypes as Parsed, parse } from "parse5";
import type { Dom } from "./dom.ts";

/** Saved HTML as the tree that a browser would build from it. */
export function savedDom(html: string): Dom<Parsed.Node> {
  return {
    root: parse(html),
    tagOf: (node) => ("tagName" in node ? node.tagName : undefined),
    textOf: (node) => ("value" in node ? node.value : undefined),
    attribute: (element, name) => (element as Parsed.Element).attrs.find((each) => each.name === name)?.value,
    // What stands inside `<iframe>` is markup for browsers without frames, kept as one text.
    childrenOf: (node) => ("childNodes" in node && node.nodeName !== "iframe" ? node.childNodes : []),
    isStyledAway: () => false,
  };
}

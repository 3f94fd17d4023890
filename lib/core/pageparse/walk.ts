import type { Dom } from "./dom.ts";
import { LIMITS } from "./limits.ts";
import type { Steps } from "./steps.ts";

export interface Visitor<N> {
  /** Returns whether to go on into the element's children. */
  enter(element: N, tag: string): boolean;
  /** Follows the children of each element that was entered. */
  leave?(element: N, tag: string): void;
  text?(text: string): void;
}

/** Visits what lies below `top` in document order, at any depth. Returns whether it reached the end. */
export function* walk<N>(dom: Dom<N>, top: N, visitor: Visitor<N>): Steps<boolean> {
  const stack = [{ element: top, tag: "", children: dom.childrenOf(top), next: 0 }];
  let nodes = 0;
  while (stack.length > 0) {
    const level = stack[stack.length - 1];
    if (level.next === level.children.length || ++nodes > LIMITS.nodes) {
      stack.pop();
      if (stack.length > 0) visitor.leave?.(level.element, level.tag);
      continue;
    }
    const node = level.children[level.next++];
    const tag = dom.tagOf(node);
    if (tag === undefined) visitor.text?.(dom.textOf(node) ?? "");
    else {
      if (visitor.enter(node, tag))
        stack.push({ element: node, tag, children: dom.childrenOf(node), next: 0 });
      yield;
    }
  }
  return nodes <= LIMITS.nodes && !dom.isCut;
}

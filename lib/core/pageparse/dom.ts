/** The little that PageParse and Theseus need of a document, whether it is live or saved. */
export interface Dom<N> {
  root: N;
  /** The document was past a limit, and this is only its first part. */
  isCut?: boolean;
  /** An element's name in lower case; `undefined` for any other node. */
  tagOf(node: N): string | undefined;
  /** A text node's text; `undefined` for any other node. */
  textOf(node: N): string | undefined;
  attribute(element: N, name: string): string | undefined;
  childrenOf(node: N): readonly N[];
  /** How its style hides the element, if it does. Saved HTML tells only of the `style` attribute. */
  hidingOf(element: N): Hiding | undefined;
  /** The outermost elements inside an invisible one that make themselves visible again. */
  visibleWithin(element: N): N[];
}

/** `display: none`, or `visibility: hidden`. */
export type Hiding = "display" | "visibility";

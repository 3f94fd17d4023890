export type PageKind = "shop" | "article" | "other";
export function kindBias(_kind: PageKind | undefined, _root: string): number {
  return 0;
}

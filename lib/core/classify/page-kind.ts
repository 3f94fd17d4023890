import type { Page } from "../pageparse/page.ts";

/** Shopping repeats the topics of other branches, and differs from them only in the kind of page that it lists. */
export type PageKind = "shop" | "article";

const SHOP_WORDS = new Set(["cart", "basket", "checkout", "shipping", "wishlist", "shop"]);
const FEWEST_SHOP_WORDS = 2;
/** Added to the logits of Shopping's branches. Calibrated on the dev sets: the training pages predate such markup. */
const SHOPPING_BIAS: Record<PageKind, number> = { shop: 2, article: -1.5 };

export function kindOf({ declaredTypes, words }: Page): PageKind | undefined {
  const declares = (pattern: RegExp): boolean => declaredTypes.some((type) => pattern.test(type));
  if (declares(/article|posting/)) return "article";
  const sells = words.filter(([word]) => SHOP_WORDS.has(word)).length >= FEWEST_SHOP_WORDS;
  return sells || declares(/product|store/) ? "shop" : undefined;
}

/** How much a page's kind speaks for the branches of a top-level category. */
export function kindBias(kind: PageKind | undefined, topLevel: string): number {
  return kind && topLevel === "Shopping" ? SHOPPING_BIAS[kind] : 0;
}

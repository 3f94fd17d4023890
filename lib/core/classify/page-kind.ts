import type { Page } from "../pageparse/page.ts";
import type { PageKind } from "../tree/rules.ts";

const SHOP_WORDS = new Set(["cart", "basket", "checkout", "shipping", "wishlist", "shop"]);
const FEWEST_SHOP_WORDS = 2;

export function kindOf({ declaredTypes, words }: Page): PageKind | undefined {
  const declares = (pattern: RegExp): boolean => declaredTypes.some((type) => pattern.test(type));
  if (declares(/article|posting/)) return "article";
  const sells = words.filter(([word]) => SHOP_WORDS.has(word)).length >= FEWEST_SHOP_WORDS;
  return sells || declares(/product|store/) ? "shop" : undefined;
}

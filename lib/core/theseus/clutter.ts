import type { Dom } from "../pageparse/dom.ts";
import { PAGE_WRAPPERS, regionOf } from "../pageparse/regions.ts";

const CLUTTER_NAME =
  /(?:^|[\s_-])(?:ads?|advert\w*|adsbygoogle|adslot|sponsored|share|sharing|sharedaddy|sharethis|social(?:[_-]?(?:links|icons|media|share|buttons))|breadcrumbs?)(?:[_-](?:buttons?|links?|icons?|bar|box|unit|slot|banner|container|wrapper|tools))?(?:\s|$)/i;
/** A page's wrappers carry names such as "has-ads" for what lies somewhere inside them. */
const NEGATED_NAME = /(?:^|\s)(?:has|with|no|show|hide)[_-]\S+/gi;

/** Whether an element is hidden, or holds navigation, a footer, share buttons or advertisements. */
export function isClutter<N>(dom: Dom<N>, element: N, tag: string): boolean {
  const region = regionOf(dom, element, tag);
  if (region === "unread") return true;
  if (PAGE_WRAPPERS.has(tag)) return false;
  const attribute = (name: string): string => dom.attribute(element, name) ?? "";
  const names = `${attribute("id")} ${attribute("class")}`.replace(NEGATED_NAME, "");
  if (CLUTTER_NAME.test(names) || (tag === "a" && /\bsponsored\b/i.test(attribute("rel")))) return true;
  // To PageParse a sidebar is boilerplate, but that is where blogs keep their lists of links.
  const isSidebar = tag === "aside" || attribute("role") === "complementary" || /sidebar/i.test(names);
  return region === "boilerplate" && (tag === "nav" || tag === "footer" || !isSidebar);
}

import { type Belief, beliefOf } from "../../core/classify/belief.ts";
import type { Index } from "../../core/index/open-index.ts";
import { countryCodeOf } from "./countries.ts";
import type { Location } from "./locate.ts";

/** The same belief, with the chances of other countries' place levels moved up to their topic. */
export function steer({ rules }: Index, belief: Belief, { country }: Location): Belief {
  if (!country) return belief;
  const steered = (path: string): string => {
    const names = path.split("/");
    const level = names.findIndex((name) => (countryCodeOf(name) ?? country) !== country);
    return level > 0 && rules.sortsByPlace(path) ? names.slice(0, level).join("/") : path;
  };
  return beliefOf([...belief].map(([path, { exact }]) => [steered(path), exact]));
}

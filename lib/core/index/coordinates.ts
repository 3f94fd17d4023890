import type { Arrays } from "../packed/section.ts";
import { firstNotBefore } from "../packed/strings.ts";
import type { Directory } from "./directory.ts";

export const COORDINATES = "coordinates";

/** In degrees. The index keeps them to about two metres. */
export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** The "coordinates" section: where the places lie. Only an index whose sources say so has it. */
export function packCoordinates(byCategory: ReadonlyMap<number, Coordinates>): Arrays {
  const rows = [...byCategory].sort(([a], [b]) => a - b);
  return {
    categories: Uint32Array.from(rows, ([category]) => category),
    latitudes: Float32Array.from(rows, ([, { latitude }]) => latitude),
    longitudes: Float32Array.from(rows, ([, { longitude }]) => longitude),
  };
}

/** Where the place that a category stands for lies, if the index knows. */
export async function coordinatesOf(
  directory: Pick<Directory, "optional">,
  category: number,
): Promise<Coordinates | undefined> {
  const section = await directory.optional(COORDINATES);
  if (!section) return undefined;
  const categories = section.array("categories", "u32");
  const row = firstNotBefore(0, categories.length, (each) => categories[each] < category);
  if (categories[row] !== category) return undefined;
  return {
    latitude: section.array("latitudes", "f32")[row],
    longitude: section.array("longitudes", "f32")[row],
  };
}

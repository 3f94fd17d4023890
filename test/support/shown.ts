import { shownOf } from "../../lib/core/classify/shown.ts";
import type { Report } from "../../lib/odp/report/report.ts";

/** The paths of a report that the popup should list. The shipped index has no sites in Japanese. */
export function pathsToShow({ language, suggestions, topics, regional, isLocal }: Report): string[] {
  const rows = shownOf({ suggestions: language === "ja" ? topics : suggestions });
  const places = isLocal ? shownOf({ suggestions: regional }) : [];
  return (places.length > 0 ? [...places, ...shownOf({ suggestions: topics }).slice(0, 1)] : rows).map(
    ({ path }) => path,
  );
}

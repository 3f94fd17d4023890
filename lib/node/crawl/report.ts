import { join } from "node:path";
import { writeCsv } from "../../catalogue/formats/csv.ts";
import { replaceFile } from "../files/writing.ts";
import {
  OUTCOMES,
  type Outcome,
  shardFiles,
  shardsIn,
  type Visit,
  visitsIn,
} from "../sources/crawl-folder.ts";

export const REPORT_FILE = "report.csv";

/** Writes a row for each site of the folder's shards that is not simply alive, and counts the outcomes. */
export async function writeReport(folder: string): Promise<Map<Outcome, number>> {
  const alive = new Set<string>();
  const others = new Map<string, Visit>();
  for (const shard of shardsIn(folder)) {
    for await (const visit of visitsIn(shardFiles(folder, shard).visits)) {
      if (visit.outcome === "alive") alive.add(visit.url);
      else others.set(visit.url, visit);
    }
  }
  const visits = [...others.values()]
    .filter(({ url }) => !alive.has(url))
    .sort((a, b) => (a.url < b.url ? -1 : 1));
  const groups = OUTCOMES.map((outcome) => visits.filter((visit) => visit.outcome === outcome));
  const rows = groups
    .flat()
    .map(({ url, outcome, detail, finalUrl = "", categories }) => [
      url,
      outcome,
      detail,
      finalUrl,
      categories.join(" "),
    ]);
  await replaceFile(
    join(folder, REPORT_FILE),
    writeCsv(["url", "outcome", "detail", "leads to", "categories"], rows),
  );
  return new Map(
    OUTCOMES.map((outcome, place) => [outcome, outcome === "alive" ? alive.size : groups[place].length]),
  );
}

import { countsOf, type Placement } from "../../../catalogue/links/placement.ts";
import { userDatabase as db } from "./database.ts";
import { type Tally, tallyKeyOf, tallyRowsOf } from "./rows.ts";

/** How many links, and how many doubtful ones, each category holds itself. `countsOf` says why some are negative. */
export async function readTallies(): Promise<Tally[]> {
  return (await db.tallies.toArray()).flatMap(({ counts }) => counts);
}

export async function updateTallies(removed: Placement[], added: Placement[]): Promise<void> {
  const branches = [
    ...new Set([...removed, ...added].flatMap(countsOf).map(([category]) => tallyKeyOf(category))),
  ];
  const known = (await db.tallies.bulkGet(branches)).flatMap((row) => row?.counts ?? []);
  const rows = tallyRowsOf(known, removed, added);
  await db.tallies.bulkPut(rows);
  await db.tallies.bulkDelete(branches.filter((branch) => !rows.some((row) => row.branch === branch)));
}

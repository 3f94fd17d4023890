import type { Placement } from "../catalogue/placement.ts";
import { cutPath } from "../taxonomy/path.ts";
import { userDatabase as db, type TallyRow } from "./user-database.ts";

const branchOf = (category: string): string => cutPath(category, 2);

/** How many links, and how many doubtful ones, each category holds itself. */
export async function readTallies(): Promise<TallyRow["counts"]> {
  return (await db.tallies.toArray()).flatMap(({ counts }) => counts);
}

export async function updateTallies(removed: Placement[], added: Placement[]): Promise<void> {
  const branches = [...new Set([...removed, ...added].map(({ category }) => branchOf(category)))];
  const known = (await db.tallies.bulkGet(branches)).flatMap((row) => row?.counts ?? []);
  const counts = new Map(known.map((count) => [count[0], count]));
  const count = ({ category, isDoubtful }: Placement, step: number): void => {
    const [, links, doubtful] = counts.get(category) ?? [category, 0, 0];
    counts.set(category, [category, links + step, doubtful + (isDoubtful ? step : 0)]);
  };
  for (const placement of removed) count(placement, -1);
  for (const placement of added) count(placement, 1);

  const rows = new Map(branches.map((branch): [string, TallyRow] => [branch, { branch, counts: [] }]));
  for (const each of counts.values()) if (each[1] > 0) rows.get(branchOf(each[0]))?.counts.push(each);
  await db.tallies.bulkPut([...rows.values()].filter((row) => row.counts.length > 0));
  await db.tallies.bulkDelete(branches.filter((branch) => rows.get(branch)?.counts.length === 0));
}

/** All that it takes to undo one accepted preview. Only what was deleted is named by more than its id. */
export interface ChangeRecord {
  /** Counts up from the oldest record. */
  id: number;
  madeAt: number;
  /** A record that is found "applying" or "undoing" while nothing runs was cut short. */
  state: "applying" | "applied" | "undoing";
  /** Each after its parent. `id` is missing until all of them are made. */
  newFolders: { id?: string; under: string; names: string[] }[];
  moves: { id: string; from: string; to: string }[];
  /** `lineage` is the folder that held it, then that folder's ancestors. */
  deletions: { id: string; url: string; title: string; lineage: string[] }[];
  /** The children that each folder had, if it was to lose any. */
  orders: Record<string, string[]>;
}

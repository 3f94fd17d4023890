import type { Table } from "dexie";
import type { Extra } from "../../../catalogue/links/bookmark.ts";
import type { Correction, Link } from "../../../catalogue/links/link.ts";
import type { ChangeRecord } from "../../../catalogue/own-folders/change-record.ts";
import { explainFault } from "./faults.ts";
import { GatedDatabase } from "./gated-database.ts";
import type { LinkRow, PageRow, TallyRow } from "./rows.ts";
import type { BlockRow, BlockWordsRow } from "./search-blocks.ts";
import { upgradeToVersion2 } from "./upgrade.ts";

export type Edit = { kind: "move"; category: string } | { kind: "accept" } | { kind: "delete" };

export interface ImportProgress {
  fileName: string;
  done: number;
  total: number;
}

/** What the catalogue has to tell, even after a restart: the edit that can be undone, an unfinished import, a loss. */
export type NoticeRow =
  | { name: "edit"; edit: Edit; count: number; madeAt?: number }
  | ({ name: "import" } & ImportProgress)
  | { name: "loss"; copiedAt?: number; isPartial?: boolean; hasSettings?: boolean };

/** What Forget needs to know of a row of the Queue tab, which owns its other fields. */
interface QueueRow {
  id: number;
  url: string;
  key: string;
  reading?: { movedTo?: string; isOld?: boolean };
  review?: { notes?: string[] };
}

/**
 * All that the user gathered or decided. It names categories by path, so it outlives any index.
 * Only the worker writes; extension pages may read. A change of layout needs a new version with an upgrade.
 */
export class UserDatabase extends GatedDatabase {
  declare links: Table<LinkRow, string>;
  declare pages: Table<PageRow, string>;
  declare tallies: Table<TallyRow, string>;
  declare blocks: Table<BlockRow, number>;
  declare blockWords: Table<BlockWordsRow, number>;
  declare totals: Table<{ name: "gathered"; count: number }, string>;
  declare deletions: Table<{ key: string }, string>;
  /** The links that the last edit changed, as they were before it. */
  declare undo: Table<Link & { key: string }, string>;
  declare notices: Table<NoticeRow, NoticeRow["name"]>;
  declare ownCategories: Table<{ path: string }, string>;
  declare corrections: Table<Correction, string>;
  declare settings: Table<{ name: string; value: unknown }, string>;
  declare queue: Table<QueueRow, number>;
  /** By `identityOf`. Copies with different titles or notes share a row. */
  declare extras: Table<{ id: string; copies: Extra[] }, string>;
  /** The categories last chosen in the form assistant, each with the site that it was chosen for. */
  declare recentCategories: Table<{ path: string; site: string; chosenAt: number }, string>;
  /** What Clew changed in the browser's bookmarks, and can undo. */
  declare bookmarkChanges: Table<ChangeRecord, number>;
  /** What the spare copy has yet to follow: these rows of a table, or without keys any of them. */
  declare journal: Table<{ id?: number; table: string; keys?: (string | number)[] }, number>;

  constructor() {
    // Dexie's query cache would hold copies of whole result sets, which can be the entire catalogue.
    super("clew-user", { cache: "disabled" });
    this.version(1).stores({
      links: "key, rank",
      pages: "key, seenAt",
      tallies: "branch",
      totals: "name",
      deletions: "key",
      undo: "key",
      notices: "name",
      ownCategories: "path",
      corrections: "key, madeAt",
      settings: "name",
    });
    this.version(2)
      .stores({
        links: "key, rank, *alsoIn",
        pages: "key, seenAt, roughRuns.length",
        blocks: "block",
        blockWords: "block",
        queue: "id, key",
        extras: "id",
        recentCategories: "path",
        bookmarkChanges: "id",
        journal: "++id",
      })
      .upgrade(upgradeToVersion2);
  }
}

export const userDatabase = new UserDatabase();

/** Runs a change that happens whole or not at all, and after any other that has begun. */
export function changeUserData<Result>(change: () => Promise<Result>): Promise<Result> {
  return userDatabase.transaction("rw", userDatabase.tables, change).catch(explainFault);
}

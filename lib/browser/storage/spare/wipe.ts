import { Dexie } from "dexie";
import { indexDatabase } from "../index/index-database.ts";
import { type UserDatabase, userDatabase } from "../user/database.ts";
import { disconnect } from "../user/gated-database.ts";
import { NEEDS_WIPE } from "../user/marks.ts";
import { EMPTIED_ON_PURPOSE } from "./loss.ts";
import { dropV1Spares } from "./v1.ts";
import { updateSpare } from "./write.ts";

/*
 * Browsers leave deleted rows readable in their files. So a wipe deletes the whole database and fills a new one
 * from the spare copy. In Firefox a database is a file, and that is all. Chromium keeps all of an extension's
 * databases in one LevelDB, which takes three more steps: see `fileDeletionOfRows`, `createScratch` and
 * `rotateStoreLogs`.
 */

const SCRATCH = "clew-scratch";
/**
 * One finishes what a kill cut short, and removes the merged files that a query was still reading. Two more replace
 * the last key of the top level's last merge, which the MANIFEST keeps for good, with one of the scratch database.
 */
const LAST_MERGES = 3;
/** Chromium closes its LevelDB two seconds after the last connection. */
const STORE_CLOSES_MS = 2500;

/** Makes the spare copy equal to the database, row for row, so that it holds all the rest and nothing erased. */
export async function prepareWipe(db: UserDatabase): Promise<void> {
  try {
    await updateSpare(db, "rows");
  } catch (cause) {
    throw new Error(
      "It is out of the catalogue, but Clew could not yet wipe it from the browser's files. Check that the disk has room. Clew will try again by itself.",
      { cause },
    );
  }
  await dropV1Spares();
}

/** Call it inside `db.alone`, after `prepareWipe`. */
export async function emptyDatabase(db: UserDatabase): Promise<void> {
  disconnect(userDatabase);
  // Reading the journal waits for the changes that had begun.
  await updateSpare(db);
  await caches.open(EMPTIED_ON_PURPOSE);
  await deleteDatabase(db);
}

/** Call it inside `db.alone` on finding the database emptied. A kill may have cut its deletion short. */
export async function resumeEmptying(db: UserDatabase): Promise<void> {
  if (await caches.has(EMPTIED_ON_PURPOSE)) await deleteDatabase(db);
}

async function deleteDatabase(db: UserDatabase): Promise<void> {
  if (!import.meta.env.FIREFOX) await fileDeletionOfRows(db);
  await createScratch();
  await db.delete({ disableAutoOpen: false });
  await Dexie.delete(SCRATCH);
}

/** Call it inside `db.alone`, once the database is filled again. */
export async function finishWipe(db: UserDatabase): Promise<void> {
  for (let round = 0; round < LAST_MERGES; round++) {
    await createScratch();
    await Dexie.delete(SCRATCH);
  }
  if (!import.meta.env.FIREFOX) await rotateStoreLogs(db);
  await db.transaction("rw", db.settings, db.journal, async () => {
    await db.settings.delete(NEEDS_WIPE);
    await db.journal.add({ table: "settings", keys: [NEEDS_WIPE] });
  });
}

/**
 * Deleting a database merges its files before the deletion itself is in one, so rows in an older file would stay.
 * Deleting every row first, and having that written to a file, lets the merge drop them at every level.
 */
async function fileDeletionOfRows(db: UserDatabase): Promise<void> {
  await db.open();
  // Not through Dexie, which would tell the open tabs to show an empty catalogue.
  const names = db.tables.map(({ name }) => name);
  const transaction = db.backendDB().transaction(names, "readwrite");
  for (const name of names) transaction.objectStore(name).clear();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  await createScratch();
  await Dexie.delete(SCRATCH);
}

/**
 * On deleting a database, LevelDB writes its recent changes to a new file, erased rows included, and merges only the
 * files that held that database before. This database, made just before, lands in the new file too. Deleting it next
 * has that file merged as well, which drops the rows.
 */
async function createScratch(): Promise<void> {
  const scratch = new Dexie(SCRATCH);
  scratch.version(1).stores({ nothing: "" });
  await scratch.open();
  scratch.close();
}

/**
 * LevelDB's MANIFEST and LOG quote the first and last key of each file that it has had since it was opened.
 * Opening it anew replaces the one and renames the other to LOG.old, which the next opening replaces.
 */
async function rotateStoreLogs(db: UserDatabase): Promise<void> {
  for (let round = 0; round < 2; round++) {
    disconnect(db);
    disconnect(indexDatabase);
    await new Promise((resolve) => setTimeout(resolve, STORE_CLOSES_MS));
    await db.open();
  }
}

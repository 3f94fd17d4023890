import browser from "webextension-polyfill";
import { ownPageUrl } from "../../runtime/own-page.ts";
import { isEmptied, refill } from "../../storage/spare/loss.ts";
import { dropV1Spares, restoreAnyV1Spare } from "../../storage/spare/v1.ts";
import { emptyDatabase, finishWipe, prepareWipe, resumeEmptying } from "../../storage/spare/wipe.ts";
import { type Check, updateSpare } from "../../storage/spare/write.ts";
import { UserDatabase, userDatabase } from "../../storage/user/database.ts";
import { explainFault } from "../../storage/user/faults.ts";
import { journaling } from "../../storage/user/journal.ts";
import { NEEDS_V1_SPARE, NEEDS_WIPE } from "../../storage/user/marks.ts";

/** Changes come in runs, and the worker lives for 30 seconds after the last. */
const QUIET_MS = 5000;
/** A run that goes on and on, as a long import does, is copied this often. */
const LONGEST_WAIT_MS = 60_000;
/** Work in a database does not keep the worker alive, but a call to the browser does. */
const KEEP_ALIVE_MS = 20_000;

/** A second connection, which works while the queries of `userDatabase` wait. */
const db = new UserDatabase();

let timer: ReturnType<typeof setTimeout> | undefined;
let waitingSince: number | undefined;
let nextCheck: Check = "journal";
/** Why the spare copy is not back yet. Until it is, changes are refused, since it would overwrite them. */
let refillFault: unknown;

/** Keeps a spare copy of the user's data, puts it back if the database is emptied, and finishes any wipe. */
export function safeguardCatalogue(): void {
  userDatabase.beforeOpen = () => inTurn(repair).catch(console.warn);
  userDatabase.use(
    journaling(() => {
      if (refillFault) throw refillFault;
      copySoon();
    }),
  );
  for (const event of [browser.runtime.onInstalled, browser.runtime.onStartup]) {
    event.addListener(() => {
      nextCheck = "parts";
    });
  }
  // Its first query opens the database, and so repairs it.
  restoreV1().catch(console.warn);
  // The last worker may have ended before its changes were copied.
  copySoon();
}

/** For a change that asks for a wipe. It ends when what the change removed is off the disk. */
export async function leavingNoTrace(change: () => Promise<void>): Promise<void> {
  if (refillFault) await inTurn(repair);
  await restoreV1();
  await change();
  await inTurn(repair);
}

function copySoon(): void {
  waitingSince ??= Date.now();
  clearTimeout(timer);
  const wait = Math.min(QUIET_MS, waitingSince + LONGEST_WAIT_MS - Date.now());
  timer = setTimeout(() => {
    waitingSince = undefined;
    inTurn(copy).catch(console.warn);
  }, wait);
}

async function copy(): Promise<void> {
  // An emptied database must never replace the copy.
  await repair();
  await updateSpare(db, nextCheck);
  nextCheck = "journal";
  if (!(await db.settings.get(NEEDS_V1_SPARE))) await dropV1Spares();
}

async function repair(): Promise<void> {
  if (await isEmptied(db)) {
    await db.alone(async () => {
      await resumeEmptying(db);
      await putBack();
    });
  }
  if (!(await db.settings.get(NEEDS_WIPE)) || (await db.settings.get(NEEDS_V1_SPARE))) return;
  await prepareWipe(db);
  await db.alone(async () => {
    await emptyDatabase(db);
    await putBack();
  });
}

/** The database was emptied either by the browser, which the user must hear of, or for a wipe. */
async function putBack(): Promise<void> {
  const isLoss = await refill(db).catch((fault) => {
    refillFault = fault;
    throw fault;
  });
  refillFault = undefined;
  if (isLoss) browser.tabs.create({ url: ownPageUrl("catalogue") }).catch(console.warn);
  else await finishWipe(db);
  copySoon();
}

/** It imports through `userDatabase`, whose opening takes a turn, so it cannot run in one. */
async function restoreV1(): Promise<void> {
  await inTurn(restoreAnyV1Spare, "clew-spare-v1");
}

/** One piece of work at a time. */
async function inTurn(work: () => Promise<void>, lock = "clew-spare"): Promise<void> {
  const keepAlive = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
  try {
    await navigator.locks.request(lock, work).catch(explainFault);
  } finally {
    clearInterval(keepAlive);
  }
}

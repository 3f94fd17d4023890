import { changeUserData } from "../../storage/user/database.ts";
import { correct, revert } from "../corrections/change.ts";
import type { PageCorrection } from "../corrections/correction.ts";
import type { Receipt } from "../corrections/messages.ts";
import { correctionOf } from "../corrections/worker.ts";
import { type Edit, isNamed, type RowName, withEdit } from "./changes.ts";
import { queueTable, updateRows } from "./table.ts";

/** Stores edits. A decision and what it teaches change in one transaction, so a page that closes cannot part them. */
export async function editRows(edits: Edit[]): Promise<void> {
  const corrections = await Promise.all(edits.map(({ teaching }) => teaching && correctionOf(teaching)));
  await changeUserData(async () => {
    await updateRows(edits, withEdit);
    for (const [place, edit] of edits.entries()) {
      if ("decision" in edit.fields) await setLesson(edit, corrections[place]);
    }
  });
}

/** Takes back what the row has taught, and makes `correction` in its place. */
async function setLesson(name: RowName, correction?: PageCorrection): Promise<void> {
  const row = await queueTable.get(name.id);
  if (!isNamed(row, name) || !(row.lesson || correction)) return;
  if (row.lesson) await unteach(row.lesson, row.key);
  await queueTable.update(row.id, { lesson: correction && (await correct(correction)) });
}

/** A twin's later move may have replaced the lesson, and must not bring it back when it is taken back in turn. */
async function unteach(lesson: Receipt, key: string): Promise<void> {
  await revert(lesson);
  for (const { id, lesson: later } of await queueTable.where({ key }).toArray()) {
    if (later?.replaced?.madeAt !== lesson.madeAt) continue;
    await queueTable.update(id, { lesson: { ...later, replaced: lesson.replaced } });
  }
}

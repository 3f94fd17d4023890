import { userDatabase as db } from "./database.ts";

/** Categories that the index lacked when the user saw them in the directory or moved a link there. */
export function readOwnCategories(): Promise<string[]> {
  return db.ownCategories.toCollection().primaryKeys();
}

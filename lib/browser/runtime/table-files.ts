/**
 * Libraries' large tables are files in the package, where `scripts/table-files.ts` puts them. Inside a script,
 * the browser would compile them on install, and copy them again whenever the worker starts.
 */
export const TABLE_FOLDER = "tables";
export const LANGUAGE_TABLE = "languages.txt";
export const TAGGER_TABLES = ["eng-core-web-model.json", "eng-ner-model.json", "eng-sa-model.json"];

const texts = new Map<string, string>();

/** A library can use its table only after this. */
export async function loadTable(name: string): Promise<void> {
  if (!texts.has(name)) texts.set(name, await (await fetch(`/${TABLE_FOLDER}/${name}`)).text());
}

export function tableText(name: string): string {
  const text = texts.get(name);
  if (text === undefined) throw new Error(`The table ${name} was used before it was loaded.`);
  return text;
}

/** For a table that its library has parsed and keeps itself. */
export function dropTable(name: string): void {
  texts.delete(name);
}

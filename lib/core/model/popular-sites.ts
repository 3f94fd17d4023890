import type { Model } from "./model.ts";

/**
 * The model's table of sites that are popular today, which a directory of some age lacks or has under what they were.
 * It is UTF-8 text with a line for each site: its URL key, a tab, and its category.
 */
export const POPULAR_SITES = "popular-sites";

const tables = new WeakMap<Model, Promise<string>>();

/** A look-up by URL key. It searches the text, which is quicker than making a map for the few keys of a click. */
export async function popularSites(model: Model): Promise<(key: string) => string | undefined> {
  const reading = tables.get(model) ?? readTable(model);
  tables.set(model, reading);
  const table = await reading.catch((error) => {
    tables.delete(model);
    throw error;
  });
  return (key) => {
    const line = table.indexOf(`\n${key}\t`);
    return line < 0 ? undefined : table.slice(line + key.length + 2, table.indexOf("\n", line + 1));
  };
}

async function readTable(model: Model): Promise<string> {
  const section = await model.optional(POPULAR_SITES);
  return `\n${new TextDecoder().decode(section?.array("lines", "u8"))}\n`;
}

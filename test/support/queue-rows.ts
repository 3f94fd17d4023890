import { numbered } from "../../lib/browser/features/queue/row.ts";
import { rowKeyOf } from "../../lib/browser/storage/user/decision-for.ts";

export const entryOf = (name, more = {}) => ({
  url: `http://${name}.example/`,
  title: name,
  description: "",
  category: "",
  ...more,
});

export const reviewOf = (more = {}) => ({
  groups: [],
  notes: [],
  warnings: [],
  answer: null,
  suggestions: [],
  regional: [],
  isLocal: false,
  ...more,
});

/** Rows of a queue with these fields. */
export const rowsOf = (all) =>
  numbered(
    all.map((fields, id) => {
      const { entry = entryOf(`site${id}`) } = fields;
      return { id, url: entry.url, key: rowKeyOf(entry.url), entry, ...fields };
    }),
  );

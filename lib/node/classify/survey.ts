import type { Item } from "./item.ts";

/** What must be known of all the items before the first result is written. */
export interface Survey {
  count: number;
  /** The inputs' columns, in the order in which they first came. */
  columns: Column[];
  /** How many links of lists and tables each input has. */
  links: Map<string, number>;
  hasPages: boolean;
  hasSites: boolean;
  hasCategories: boolean;
}

/** A heading, which may be that of several columns, and a key that tells those apart. */
interface Column {
  heading: string;
  key: string;
}

export async function surveyOf(items: AsyncIterable<Item>): Promise<Survey> {
  const headings = new Map<string, string>();
  const survey = { count: 0, links: new Map(), hasPages: false, hasSites: false, hasCategories: false };
  for await (const { cells, subject, bookmark, site, file } of items) {
    survey.count++;
    if (bookmark) survey.links.set(file, (survey.links.get(file) ?? 0) + 1);
    survey.hasPages ||= subject?.html !== undefined;
    survey.hasSites ||= site !== undefined;
    survey.hasCategories ||= Boolean(subject?.category);
    for (const [place, key] of keysOf(cells).entries()) headings.set(key, cells[place][0]);
  }
  return { ...survey, columns: [...headings].map(([key, heading]) => ({ key, heading })) };
}

/** The key of each cell's column. */
export function keysOf(cells: Item["cells"]): string[] {
  const seen = new Map<string, number>();
  return cells.map(([heading]) => {
    const namesakes = seen.get(heading) ?? 0;
    seen.set(heading, namesakes + 1);
    return `${namesakes} ${heading}`;
  });
}

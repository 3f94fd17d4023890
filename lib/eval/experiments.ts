import type { Index } from "../index/open-index.ts";
import { evaluateContent } from "./content.ts";
import { evaluateCorrections } from "./corrections.ts";
import { evaluateEditing } from "./editing.ts";
import { evaluateLinks } from "./links.ts";
import type { Table } from "./measures.ts";
import { evaluatePaper } from "./paper.ts";

export type Experiment = (index: Index, corpus: string) => Promise<Table[]>;

/** What `clew eval` runs, by name. */
export const EXPERIMENTS: Record<string, Experiment> = {
  content: evaluateContent,
  links: evaluateLinks,
  editing: evaluateEditing,
  corrections: evaluateCorrections,
  paper: evaluatePaper,
};

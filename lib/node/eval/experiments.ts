import type { Index } from "../../core/index/open-index.ts";
import type { FigureTable } from "./measures.ts";

export type Experiment = (index: Index, corpus: string) => Promise<FigureTable[]>;

/** What `clew eval` runs, by name. Each is loaded when asked for, or every command would wait for the tagger. */
export const EXPERIMENTS: Record<string, () => Promise<Experiment>> = {
  content: async () => (await import("./content.ts")).evaluateContent,
  parts: async () => (await import("./parts.ts")).evaluateParts,
  world: async () => (await import("./world.ts")).evaluateWorld,
  links: async () => (await import("./links.ts")).evaluateLinks,
  editing: async () => (await import("./editing.ts")).evaluateEditing,
  corrections: async () => (await import("./corrections.ts")).evaluateCorrections,
  obstacles: async () => (await import("./obstacles.ts")).evaluateObstacles,
  warnings: async () => (await import("./warnings.ts")).evaluateWarnings,
  regional: async () => (await import("./regional.ts")).evaluateRegional,
  sites: async () => (await import("./sites.ts")).evaluateSites,
  folders: async () => (await import("./folders.ts")).evaluateFolders,
  paper: async () => (await import("./paper.ts")).evaluatePaper,
};

import type { Result } from "../../lib/node/classify/results.ts";
import { printJson } from "../output.ts";
import { folderOfChances } from "./folder.ts";
import type { ClassifyOptions } from "./options.ts";
import type { Writer } from "./writer.ts";

/** A line of JSON for each result, at once. */
export function jsonWriter({ depth }: ClassifyOptions): Writer {
  return {
    placesOf: ({ extra }) => (extra ? 0 : 1),
    async write(result) {
      if (!result.extra) await printJson(lineOf(result, depth));
    },
  };
}

function lineOf(result: Result, depth?: number): object {
  const { id, error, finding, bookmark, site, copyOf, ownFolders } = result;
  if (!finding) return { id, error };
  return {
    id,
    ...finding.report,
    site,
    copyOf,
    folder: finding.chances && folderOfChances(finding.chances, depth),
    ownFolders,
    bookmark: bookmark && { ...bookmark, origin: undefined },
  };
}

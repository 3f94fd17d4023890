import { csvLine } from "../../lib/catalogue/formats/csv.ts";
import type { Finding } from "../../lib/node/classify/finding.ts";
import type { Result } from "../../lib/node/classify/results.ts";
import { keysOf, type Survey } from "../../lib/node/classify/survey.ts";
import type { Report } from "../../lib/odp/report/report.ts";
import { print } from "../output.ts";
import { folderOfChances } from "./folder.ts";
import type { ClassifyOptions } from "./options.ts";
import type { Say, Writer } from "./writer.ts";

type Cell = string | number | null | undefined;
/** Each added column's name after `clew_`, and its cell in a row that was classified. */
type Columns = Record<string, (report: Report, result: Result & { finding: Finding }) => Cell>;

/** With it, spreadsheets open the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

const ALWAYS: Columns = {
  answer: ({ answer }) => answer,
  category: ({ suggestions }) => suggestions[0]?.path,
  confidence: ({ suggestions }) => suggestions[0]?.confidence,
  words: ({ suggestions }) => suggestions[0]?.words.join(", "),
  language: ({ language }) => language,
  topic: ({ topics }) => topics[0]?.path,
  topic_confidence: ({ topics }) => topics[0]?.confidence,
  regional: ({ regional }) => regional[0]?.path,
  is_local: ({ isLocal }) => (isLocal ? "yes" : "no"),
  listed_in: ({ listedIn }) => listedIn.join(" "),
  warnings: ({ warnings }) => warnings.join(", "),
  obstacle: ({ obstacle }) => obstacle,
  note: ({ uncovered, truncated }) =>
    uncovered ? `The index lacks its ${uncovered}.` : truncated && "Only its first part was read.",
  copy_of: (_, { copyOf }) => copyOf,
};
const OF_PAGES: Columns = { title: (_, { subject, finding }) => subject?.html && finding.title };
const OF_SITES: Columns = {
  state: (_, { site }) => site?.state,
  state_detail: (_, { site }) => site?.detail,
  leads_to: (_, { site }) => site?.leadsTo,
};
const OF_CATEGORIES: Columns = {
  fit: ({ fit }) => fit,
  fit_reason: ({ fitReason }) => fitReason,
  better_in: ({ betterIn }) => betterIn,
  hints: ({ hints }) => hints?.join(" "),
};
const OF_OWN_FOLDERS: Columns = {
  own_folder: (_, { ownFolders }) => ownFolders?.[0]?.path,
  own_folder_confidence: (_, { ownFolders }) => ownFolders?.[0]?.confidence,
  own_folder_2: (_, { ownFolders }) => ownFolders?.[1]?.path,
  own_folder_3: (_, { ownFolders }) => ownFolders?.[2]?.path,
};

/** CSV: the inputs' rows in their order, with all their columns and then Clew's. */
export async function tableWriter(survey: Survey, options: ClassifyOptions, say: Say): Promise<Writer> {
  const { fetch, folders, depth, byLanguage } = options;
  const added: Columns = {
    ...ALWAYS,
    ...((survey.hasPages || fetch) && OF_PAGES),
    ...((survey.hasSites || fetch) && OF_SITES),
    ...(survey.hasCategories && OF_CATEGORIES),
    ...(folders && OF_OWN_FOLDERS),
    ...((depth || byLanguage) && {
      folder: (_, { finding }) => folderOfChances(finding.chances ?? [], depth),
    }),
  };
  const headings = [...Object.keys(added), "error"].map((name) => `clew_${name}`);
  // A table that went through Clew before gets new results in place of its old ones.
  const own = survey.columns.filter(({ heading }) => !headings.includes(heading));
  await print(BYTE_ORDER_MARK + csvLine([...own.map(({ heading }) => heading), ...headings]), "");

  // With its blank rows, the output lines up with the spreadsheet that it is pasted beside.
  const blankRow = csvLine([...own, ...headings].map(() => ""));
  const placesOf: Writer["placesOf"] = ({ extra, gap = 0 }) =>
    extra && extra.kind !== "bookmark" ? 0 : gap + 1;
  async function write(result: Result): Promise<void> {
    if (placesOf(result) === 0) return;
    const { cells, finding, error, gap = 0 } = result;
    if (error) say(error);
    const given = new Map(keysOf(cells).map((key, place) => [key, cells[place][1]]));
    const row = [
      ...own.map(({ key }) => given.get(key)),
      ...Object.values(added).map((cellOf) => finding && cellOf(finding.report, { ...result, finding })),
      finding ? "" : (error ?? "This is not a web address, so it has no category."),
    ];
    await print(blankRow.repeat(gap) + csvLine(row.map((cell) => cell ?? "")), "");
  }
  return { placesOf, write };
}

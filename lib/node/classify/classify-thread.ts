import type { CheckedSubject } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import { loadIndex } from "../files/index-folder.ts";
import { type FindingSettings, type Findings, findingsOf } from "./finding.ts";

export interface Job extends FindingSettings {
  subjects: (CheckedSubject | undefined)[];
  indexFolder?: string;
}

let index: Promise<Index> | undefined;

/** What a thread of a `ClassifierPool` runs. */
export default async function run(job: Job): Promise<Findings> {
  index ??= loadIndex(job.indexFolder);
  return findingsOf(await index, job.subjects, job);
}

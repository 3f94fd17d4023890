import { type Belief, beliefOf } from "../../core/classify/belief.ts";
import { type BelieveOptions, believe } from "../../core/classify/believe.ts";
import { ForkTree } from "../../core/classify/fork-tree.ts";
import { loadProfile, type Profile, profileTexts, termIdsOf } from "../../core/classify/profile.ts";
import {
  confine,
  type DatedListing,
  type EvidenceSource,
  type ProfiledPage,
} from "../../core/evidence/evidence.ts";
import { listedIn } from "../../core/index/listed-in.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { findOut, type Inquiry } from "../../odp/report/findings.ts";
import { branchKindOf } from "../../odp/tree/branches.ts";
import { inTime } from "../runtime/in-time.ts";
import {
  currentIndex,
  type IndexInUse,
  indexInUse,
  withIndexInParts,
} from "../storage/index/current-index.ts";

import { type Result, resultOf } from "./result.ts";

const sources = new Set<EvidenceSource>();

/** Gives a feature a say in every answer. */
export function addEvidenceSource(source: EvidenceSource): void {
  sources.add(source);
}

const OWN_DATA = "from your own data";
const LATE_NOTE = "Your catalogue is busy, so this answer does not use it or your corrections.";

/** Give a page or a profile. With neither, only the user's data on the URL speaks. */
export interface ClassifyRequest extends BelieveOptions, Pick<Inquiry, "filedIn" | "isHurried"> {
  url?: string;
  page?: Page;
  profile?: Profile;
  /** Where `profile` points, if that has been worked out another way. */
  content?: Belief;
  /** Wait for the user's data however long it takes, as for an answer that will be stored. */
  isPatient?: boolean;
}

/** A result, with what it was drawn from. Only `result` fits in a message. */
export interface FullResult extends ProfiledPage {
  belief: Belief;
  result: Result;
}

/** Where a page belongs, going by its content and by all that the user gathered and corrected. */
export async function classifyWithEvidence(request: ClassifyRequest): Promise<FullResult> {
  return classifyBy(await indexInUse(), request);
}

/** The same result for a click, which reads only the postings of the page's terms if the worker has just started. */
export function classifyAtOnce(page: Page, url: string): Promise<Result> {
  return withIndexInParts(async (inUse) => {
    const profile = await loadProfile(inUse.index, page, url);
    const loading = inUse.index.keywords.load(termIdsOf(profile));
    // It needs no postings, so it is made while the database looks for them.
    ForkTree.of(inUse.index);
    await loading;
    return (await classifyBy(inUse, { url, page, profile, isHurried: true })).result;
  });
}

async function classifyBy({ index, problem }: IndexInUse, request: ClassifyRequest): Promise<FullResult> {
  const { url, page, within = "", including, isHurried } = request;
  const profile =
    request.profile ?? (page ? await loadProfile(index, page, url) : profileTexts(index, [], "en"));
  const hasText = page !== undefined || request.profile !== undefined;
  const content = request.content ?? (hasText ? believe(index, profile, request) : beliefOf([]));
  const profiled = { index, url, profile, content, filedIn: request.filedIn };
  const asking = askAll((source) => source.evidenceOn?.(profiled));
  const replies = await (request.isPatient ? asking : inTime(asking));
  const evidence = (replies ?? [])
    .map((each) => ({ reason: OWN_DATA, ...confine(each, within) }))
    .sort((a, b) => b.weight - a.weight);
  const { findings, belief } = await findOut({
    ...profiled,
    url: hasText ? url : undefined,
    page,
    evidence,
    within,
    including,
    isHurried,
  });
  const notes = [...evidence.map(({ note }) => note), problem].filter((note) => note !== undefined);
  if (!replies) notes.push(LATE_NOTE);
  return { ...profiled, belief, result: resultOf(profiled, findings, belief, notes) };
}

/** The nearest listing of a URL. One that the user saw on the directory replaces the index's in that kind of branch. */
export async function whereListed(url: string): Promise<DatedListing | undefined> {
  const index = await currentIndex();
  const found = await listedIn(index, url);
  const indexed = found && { ...found, date: index.manifest.date };
  const [seen] = (await inTime(askAll((source) => source.listedIn?.(url)))) ?? [];
  if (!seen || !indexed) return seen ?? indexed;
  if (seen.key !== indexed.key) return seen.key.length > indexed.key.length ? seen : indexed;
  const others = indexed.paths.filter((path) => !seen.paths.map(branchKindOf).includes(branchKindOf(path)));
  if (others.length === 0) return seen;
  return { ...seen, paths: [...seen.paths, ...others], date: `${seen.date} and ${indexed.date}` };
}

/** Where the user's database cannot be opened, as in Firefox's private mode, the content still answers. */
async function askAll<Reply>(
  ask: (source: EvidenceSource) => Promise<Reply | undefined> | undefined,
): Promise<Reply[]> {
  const replies = await Promise.all([...sources].map((source) => ask(source)?.catch(console.warn)));
  return replies.filter((reply) => reply !== undefined) as Reply[];
}

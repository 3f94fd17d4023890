import { type Belief, beliefOf, chanceWithin } from "../../core/classify/belief.ts";
import { type BelieveOptions, believe } from "../../core/classify/believe.ts";
import type { Classification } from "../../core/classify/classify.ts";
import { type Profile, profilePage, profileTexts } from "../../core/classify/profile.ts";
import { branchOf } from "../../odp/tree/branches.ts";
import { listedIn } from "../../core/index/listed-in.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { currentIndex, indexInUse } from "../storage/index/current-index.ts";
import { isWithin } from "../../core/tree/path.ts";
import { inTime } from "../runtime/in-time.ts";
import type { Adviser, DatedListing, Matter, Opinion } from "../../core/evidence/evidence.ts";
import { weighOpinions } from "../../core/evidence/weigh.ts";

const ADVISERS = Object.values(
  import.meta.glob<Adviser>("../features/*/opinion.ts", { eager: true, import: "default" }),
);

const LATE_NOTE = "Your catalogue is busy, so this answer does not use it or your corrections.";

/** Give a page or a profile. With neither, only the user's data on the URL speaks. */
export interface Question extends BelieveOptions, Pick<Matter, "filedIn"> {
  url?: string;
  page?: Page;
  profile?: Profile;
  /** Where `profile` points, if that has been worked out another way. */
  content?: Belief;
  /** Wait for the user's data however long it takes, as for an answer that will be stored. */
  isPatient?: boolean;
}

/** It depends on the user's data, so show it only in Clew's own pages and on the directory's hosts. */
export interface Advice extends Classification {
  /** What the user's data added, and any trouble with the index, in sentences. */
  notes: string[];
}

/** Advice, with what it was drawn from. Only `advice` fits in a message. */
export interface Deliberation extends Matter {
  belief: Belief;
  advice: Advice;
}

/** Where a page belongs, going by its content and by all that the user gathered and corrected. */
export async function advise(question: Question): Promise<Deliberation> {
  const { url, page, within = "" } = question;
  const { index, problem } = await indexInUse();
  const profile = question.profile ?? (page ? profilePage(index, page, url) : profileTexts(index, [], "en"));
  const hasText = page !== undefined || question.profile !== undefined;
  const content = question.content ?? (hasText ? believe(index, profile, question) : beliefOf([]));
  const matter = { index, url, profile, content, filedIn: question.filedIn };
  const asking = askAll((adviser) => adviser.opinionOn?.(matter));
  const replies = await (question.isPatient ? asking : inTime(asking));
  const opinions = (replies ?? [])
    .map((opinion) => confine(opinion, within))
    .sort((a, b) => b.weight - a.weight);
  const { belief, ...conclusion } = weighOpinions(matter, opinions);
  const notes = [...opinions.map(({ note }) => note), problem].filter((note) => note !== undefined);
  if (!replies) notes.push(LATE_NOTE);
  return { ...matter, belief, advice: { ...conclusion, notes } };
}

/** The nearest listing of a URL. One that the user saw on the directory replaces the index's in that kind of branch. */
export async function whereListed(url: string): Promise<DatedListing | undefined> {
  const index = await currentIndex();
  const found = await listedIn(index, url);
  const indexed = found && { ...found, date: index.manifest.date };
  const [seen] = (await inTime(askAll((adviser) => adviser.listedIn?.(url)))) ?? [];
  if (!seen || !indexed) return seen ?? indexed;
  if (seen.key !== indexed.key) return seen.key.length > indexed.key.length ? seen : indexed;
  const others = indexed.paths.filter((path) => !seen.paths.map(branchOf).includes(branchOf(path)));
  if (others.length === 0) return seen;
  return { ...seen, paths: [...seen.paths, ...others], date: `${seen.date} and ${indexed.date}` };
}

/** Where the user's database cannot be opened, as in Firefox's private mode, the content still answers. */
async function askAll<Reply>(
  ask: (adviser: Adviser) => Promise<Reply | undefined> | undefined,
): Promise<Reply[]> {
  const replies = await Promise.all(ADVISERS.map((adviser) => ask(adviser)?.catch(console.warn)));
  return replies.filter((reply) => reply !== undefined) as Reply[];
}

/** An opinion's part that lies in a branch, weighing only as much as that part did. */
function confine(opinion: Opinion, branch: string): Opinion {
  if (branch === "") return opinion;
  const share = chanceWithin(opinion.belief, branch);
  const inside = [...opinion.belief].filter(([path, { exact }]) => exact > 0 && isWithin(path, branch));
  const belief = beliefOf(inside.map(([path, { exact }]) => [path, exact / share]));
  return { ...opinion, belief, weight: opinion.weight * share };
}

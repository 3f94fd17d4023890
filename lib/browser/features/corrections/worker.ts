import * as v from "valibot";
import { PathSchema } from "../../../catalogue/links/fields.ts";
import { loadProfile } from "../../../core/classify/profile.ts";
import { pageOfEntry } from "../../../core/pageparse/entry.ts";
import { cleanPath } from "../../../core/tree/path.ts";
import { addEvidenceSource } from "../../classify/classify.ts";
import { pageOfClick } from "../../reading/click.ts";
import type { Sender } from "../../runtime/messaging.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { correct, removeCorrection, revert } from "./change.ts";
import { newCorrection, type PageCorrection, parseCorrection } from "./correction.ts";
import evidence from "./evidence.ts";
import {
  askCorrection,
  type CorrectionRequest,
  listCorrections,
  type Receipt,
  restoreCorrection,
  revertCorrections,
  saveCorrection,
  undoCorrection,
} from "./messages.ts";
import { readCorrection, readCorrections } from "./store.ts";

export default function register(): void {
  addEvidenceSource(evidence);
  saveCorrection.handle(save);
  revertCorrections.handle((receipts) => revert(...receipts));
  undoCorrection.handle(removeCorrection);
  restoreCorrection.handle(async (correction) => {
    await correct(parseCorrection(correction));
  });
  askCorrection.handle(readCorrection);
  listCorrections.handle(() => readCorrections());
}

async function save(request: CorrectionRequest, sender: Sender): Promise<Receipt> {
  // The popup is in no tab, and names the one that it is about.
  if (sender.tab?.incognito || request.tab?.incognito)
    throw new Error("Clew keeps nothing from a private window.");
  return correct(await correctionOf(request));
}

export async function correctionOf(request: CorrectionRequest): Promise<PageCorrection> {
  const { url, tab } = request;
  const page = (tab ? await pageOfClick(tab) : request.page) ?? pageOfEntry({});
  const path = cleanPath(request.path);
  if (!v.is(PathSchema, path)) throw new Error("This is not a category's path.");
  // Without the page, the few words of its URL would make every page of the site look just like it.
  const profile = await loadProfile(await currentIndex(), page, page.words.length > 0 ? url : undefined);
  const correction = newCorrection(path, profile, page.title, url);
  if (!correction.key.trim()) throw new Error("There is neither an address nor a text to remember this by.");
  return correction;
}

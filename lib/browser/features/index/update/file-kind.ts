import { isBundle } from "../../../../core/index/bundle.ts";

const GZIP_START = [0x1f, 0x8b];
/** A tar archive has this word at this byte. Some browsers unzip what they download. */
const TAR_MARK = { word: "ustar", at: 257 };

/** Tells by content, since browsers rename downloads: "curlie-rdf-all.tar (1).gz". */
export async function kindOfFile(file: Blob): Promise<"index" | "archive" | undefined> {
  if (await isBundle(file)) return "index";
  const start = new Uint8Array(await file.slice(0, GZIP_START.length).arrayBuffer());
  const isGzip = GZIP_START.every((byte, place) => start[place] === byte);
  const mark = await file.slice(TAR_MARK.at, TAR_MARK.at + TAR_MARK.word.length).text();
  return isGzip || mark === TAR_MARK.word ? "archive" : undefined;
}

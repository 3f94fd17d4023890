import { decodeHTMLStrict } from "entities";
import { readable } from "../../core/tree/path.ts";

const BLOCK_TAG = /<\/?(?:p|br|div|li|[ou]l|h\d|tr)\b[^<>]*>/i;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])/;

/** How editors speak to submitters, in the directory's largest languages. Model-written. */
const NOTE_TO_SUBMITTERS = new RegExp(
  [
    String.raw`\bplease\b|\b(?:re)?submi(?:t|ssion)|\bsuggest(?:ed|ing)? (?:\w+ ){0,2}(?:sites?|urls?|to)\b`,
    String.raw`\b(?:should|must|will|may)(?: not| only)? be (?:listed|placed|moved|accepted|deleted|rejected|suggested)\b`,
    String.raw`\bbitte\b|\ban(?:zu|ge)?meld|\bmelden sie\b|\bvor(?:zu|ge)?schlagen\b`,
    String.raw`\bveuillez\b|\bmerci de\b|\bsoum(?:ett|is)|\bproposez\b`,
    String.raw`\bpor favor\b|\bsugi[er]ra\b|\bsugerir\b|\bsi prega\b|\bsegnala(?:te|re|zion)`,
    String.raw`\baanmeld|\baangemeld|\bprosimy\b|\bzgłasza|пожалуйста|登録|申請|提交`,
  ].join("|"),
  "gi",
);

/**
 * What a category's description says of its topic. Editors write it in HTML, and add notes on what to submit, which
 * mostly name the topics that do not belong. A word that the path has too, as in "Site_Submission", marks no note.
 */
export function textOfDescription(html: string, path: string): string {
  if (!html.trim()) return "";
  const topic = readable(path).toLowerCase();
  const isNote = (sentence: string): boolean =>
    sentence.match(NOTE_TO_SUBMITTERS)?.some((mark) => !topic.includes(mark.toLowerCase())) ?? false;
  return html
    .split(BLOCK_TAG)
    .flatMap((block) => decodeHTMLStrict(block.replace(/<[^<>]*>/g, " ")).split(SENTENCE_END))
    .filter((sentence) => !isNote(sentence))
    .join(" ")
    .trim();
}

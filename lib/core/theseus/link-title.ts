/** Anchors that say nothing of their target. */
const EMPTY_ANCHOR =
  /^\P{L}*(?:(?:click|read|see|view|learn|find|out|visit|go|to|buy|shop|check|price|sign|up|apply|download|watch|continue|reading|the|this|that|a|an|our|their|its|it|on|at|full|official|original|more|here|now|link|page|post|article|study|paper|report|source|site|web ?site|home ?page|details|info|reviews?|pdf|html|video|amazon|hier|mehr|weiterlesen|ici|aquí|aqui|qui|здесь|こちら)(?:\P{L}+|$))+$/iu;
/** An address that is spelled out. A bare name such as "Booking.com" is a title. */
const ADDRESS = /^(?:https?:\S+|(?:[\w-]+\.)+[a-z]{2,}\/\S+)$/i;
/** What a label for screen readers puts before the title. */
const INVITATION = /^(?:(?:read|learn) more(?: about| on|:)|continue reading:?) (?=\S)/i;
/** In characters. A title made from a sentence is cut to what a list can show. */
const LONGEST_BORROWED_TITLE = 100;
/** How many words at the start of a phrase tell a name from a sentence. */
const OPENING_WORDS = 6;

/** A link's anchor or, if that says nothing ("here", or an address), the nearest phrase that does and is not the tail of a sentence. */
export function titleOfContext(contextPath: readonly string[]): string {
  const [anchor = "", ...others] = contextPath;
  if (isTelling(anchor)) return anchor.replace(INVITATION, "");
  const telling = others.filter(isTelling);
  const title = telling.find((phrase) => !/^\P{L}*\p{Ll}/u.test(phrase)) ?? telling[0] ?? anchor;
  // An address is a better title than a piece of the prose around it.
  if (ADDRESS.test(anchor) && !readsAsName(title)) return anchor;
  if (title.length <= LONGEST_BORROWED_TITLE) return title;
  return `${title.slice(0, LONGEST_BORROWED_TITLE).replace(/\s+\S*$/, "")}…`;
}

function isTelling(phrase: string): boolean {
  return !EMPTY_ANCHOR.test(phrase) && !ADDRESS.test(phrase);
}

/** Most words of a heading's or a reference's opening have capitals. */
function readsAsName(phrase: string): boolean {
  const words = (phrase.match(/\p{L}+/gu) ?? []).slice(0, OPENING_WORDS);
  return words.filter((word) => /^\p{Lu}/u.test(word)).length > words.length / 2;
}

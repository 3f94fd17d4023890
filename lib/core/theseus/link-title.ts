/** Anchors that say nothing of their target. */
const EMPTY_ANCHOR =
  /^\P{L}*(?:(?:click|read|see|view|learn|find|out|visit|go|to|buy|shop|check|price|sign|up|apply|download|watch|continue|reading|the|this|that|a|an|our|their|its|it|on|at|full|official|original|more|here|now|link|page|post|article|study|paper|report|source|site|web ?site|home ?page|details|info|pdf|html|video|amazon|hier|mehr|weiterlesen|ici|aquí|aqui|qui|здесь|こちら)(?:\P{L}+|$))+$/iu;
/** In characters. A title made from a sentence is cut to what a list can show. */
const LONGEST_BORROWED_TITLE = 100;

/** A link's anchor or, if that says nothing ("here"), the nearest phrase that does and is not the tail of a sentence. */
export function titleOfContext(contextPath: readonly string[]): string {
  const [anchor = "", ...others] = contextPath;
  if (!EMPTY_ANCHOR.test(anchor)) return anchor;
  const telling = others.filter((phrase) => !EMPTY_ANCHOR.test(phrase));
  const title = telling.find((phrase) => !/^\P{L}*\p{Ll}/u.test(phrase)) ?? telling[0] ?? anchor;
  if (title.length <= LONGEST_BORROWED_TITLE) return title;
  return `${title.slice(0, LONGEST_BORROWED_TITLE).replace(/\s+\S*$/, "")}…`;
}

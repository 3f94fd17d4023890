import type { Index } from "../index/open-index.ts";
import type { LanguageHints } from "../text/language.ts";
import { parseWebUrl } from "../url/url.ts";

/** What the index and a text's address can tell the language detector. */
export function languageHints({ rules, model }: Index, url = ""): LanguageHints {
  return {
    domain: parseWebUrl(url)?.hostname.split(".").at(-1),
    isLanguage: (code) => rules.branchOfLanguage(code) !== undefined,
    isEnglishWord: (word) => model.wordVectors.rowOf(word) !== undefined,
  };
}

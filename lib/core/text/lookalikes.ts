/**
 * The languages that the detector takes for another, as it does not know them or knows them only in
 * another alphabet: what it says, then the top-level domains that tell them apart.
 */
const BY_DOMAIN: Record<string, Record<string, string>> = {
  bg: { mk: "mk" },
  es: { gal: "gl" },
  hr: { ba: "bs", me: "sr", rs: "sr" },
  is: { fo: "fo" },
  ms: { bn: "ms", id: "id", my: "ms", sg: "ms" },
  nl: { na: "af", za: "af" },
  pt: { gal: "gl" },
  sl: { ba: "bs", rs: "sr" },
  sr: { mk: "mk" },
};
/** Common words that Indonesian spells otherwise, or does not use. */
const MALAY =
  /\b(?:kerana|bahawa|iaitu|sahaja|baharu|mahu|selepas|tiada|maklumat|perkhidmatan|percuma|laman web|syarikat|universiti|aktiviti)\b/i;
/** Countries' domains that are sold to everyone, for how they read. */
const GENERIC_DOMAINS = new Set("ai am cc co fm gg io la ly me nu sh so tk to tv ws".split(" "));

/** The language of a text that the detector calls `detected`. */
export function amongLookalikes(detected: string, text: string, claim: string, domain: string): string {
  const byDomain = new Map(Object.entries(BY_DOMAIN[detected] ?? {}));
  if (claim === detected || [...byDomain.values()].includes(claim)) return claim;
  // Hardly a line of Belarusian lacks these letters, but a Russian word or two can look like it.
  if (detected === "be" && domain !== "by" && !/[іў]/i.test(text)) return "ru";
  // The web has many times more Indonesian than Malay.
  return byDomain.get(domain) ?? (detected === "ms" && !MALAY.test(text) ? "id" : detected);
}

/** The main language of the country that has this top-level domain: "at" gives "de". */
export function languageOfDomain(domain: string): string | undefined {
  if (!/^[a-z]{2}$/.test(domain) || GENERIC_DOMAINS.has(domain)) return undefined;
  return new Intl.Locale(`und-${domain}`).maximize().language;
}

/** Whether a code is a language's present one, and that language is written in the same script as another. */
export function isWrittenAlike(code: string, language: string): boolean {
  if (!/^[a-z]{2}$/.test(code)) return false;
  const [one, other] = [code, language].map((each) => new Intl.Locale(each).maximize());
  return one.language === code && one.script === other.script;
}

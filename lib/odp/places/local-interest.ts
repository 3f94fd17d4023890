import type { Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import { dot } from "../../core/packed/vectors.ts";
import type { Page } from "../../core/pageparse/page.ts";

/** A logistic regression on a text's vector: its weights, and then its bias. It is small, as every click reads it. */
export const LOCAL_INTEREST = "local-interest";

/** Kinds of JSON-LD that only a place of business declares. */
const LOCAL_TYPE =
  /business$|contractor$|^(?:restaurant|barorpub|cafeorcoffeeshop|bakery|foodestablishment|dentist|physician|medicalclinic|veterinarycare|attorney|legalservice|plumber|electrician|locksmith|realestateagent|hotel|bedandbreakfast|autorepair|autodealer|hairsalon|beautysalon|dayspa|florist|church|school)$/;
/** What owners say of how far they reach, in the languages with most submissions. The first says far, the second near. */
const REACHES_FAR =
  /world-?wide|nation-?wide|(?:australia|uk|canada)[ -]wide|\bglobal|international(?:ly| (?:ship|deliver|client|custom))|\bexport(?:er|s)\b|manufactur|headquarter|(?:free|fast|we) ship|\bship(?:s|ped) |online (?:shop|store|retail)|(?:buy|shop) online|mail order|all (?:50 )?states|across the (?:country|globe|world)|around the world|weltweit|bundesweit|hersteller|online-?shop|versandkosten|monde entier|toute la france|fabricant|boutique en ligne|vente en ligne|tienda (?:online|en línea)|envíos? (?:a tod|gratis)|todo el mundo|in tutt[ao] (?:italia|il mondo)|vendita online|produttor|webshop|loja (?:online|virtual)/i;
const REACHES_NEAR =
  /\bserv(?:ing|icing) (?:the )?[A-Z]|surrounding (?:area|comm|town|vill)|locally owned|family[ -](?:owned|run)|your local|opening (?:hours|times)|open (?:daily|[67] days|mon)|\bmon(?:day)?\.? ?(?:-|–|to) ?(?:fri|sat|sun)|appointment|walk-ins|free (?:estimate|parking)|directions|visit us|find us|new patients|book a table|und umgebung|öffnungszeiten|anfahrt|rendez-vous|horaires|ouvert d|cita previa|horario|prenota|orari\b|openingstijden/i;

/** In a site's title. A national park or bank is in one place, and a university draws its students from many. */
const NATIONAL =
  /\b(?:(?:inter)?national(?! (?:park|bank|golf|forest|school|airport))|university|federation|corporation|of America)\b/i;
/** A text that starts so teaches something, unless it gives directions. */
const HOW_TO = /^\s*how to (?!find|get|reach|contact|book)/i;
const TOLL_FREE = /(?<!\d)(?:\+?1[ .-]?)?\(?8(?:00|33|44|55|66|77|88)\)?[ .-]?\d{3}[ .-]?\d{4}\b/;
/** What the menus and the footer of a large firm have. Each word takes this much off the log-odds. */
// biome-ignore format: a list
const CORPORATE_WORDS = new Set([
  "brands", "careers", "corporate", "dealers", "distributors", "franchise", "franchising", "global", "headquarters",
  "investor", "investors", "locator", "nationwide", "newsroom", "oem", "shareholders", "slavery", "subsidiaries",
  "suppliers", "sustainability", "trademarks", "worldwide",
]);
const FOR_A_CORPORATE_WORD = -0.8;

/** What each sign adds to the log-odds of being local. */
const SIGNS = {
  localType: 3,
  article: -4,
  shop: -1.5,
  maker: -2,
  advice: -1.5,
  national: -2.5,
  tollFree: -1,
  reachesFar: -2.5,
  reachesNear: 1.5,
};

export const chanceOfLogOdds = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function declaresLocalBusiness({ declaredTypes }: Page): boolean {
  return declaredTypes.some((type) => LOCAL_TYPE.test(type));
}

/** The log-odds that a site is mainly of local interest, going by what it offers and before any place is known. */
export async function localLogOdds({ model }: Index, page: Page, { vector, kind }: Profile): Promise<number> {
  const weights = vector && (await model.optional(LOCAL_INTEREST))?.array("weights", "f32");
  const summary = `${page.title.slice(0, 500)} ${page.description.slice(0, 1000)} ${page.opening.slice(0, 500)}`;
  const isDeclared = declaresLocalBusiness(page);
  const signs: Record<keyof typeof SIGNS, boolean> = {
    localType: isDeclared,
    // Site builders mark a firm's home page as an article too.
    article: kind === "article" && !isDeclared,
    shop: kind === "shop",
    maker: kind === "maker",
    advice: kind === "advice" || HOW_TO.test(summary),
    national: NATIONAL.test(page.title.slice(0, 500)),
    tollFree: TOLL_FREE.test(`${page.opening} ${page.closing} ${page.addresses}`),
    reachesFar: REACHES_FAR.test(summary),
    reachesNear: REACHES_NEAR.test(`${summary} ${page.closing}`),
  };
  const corporate = page.words.filter(([word]) => CORPORATE_WORDS.has(word)).length;
  const byWords =
    (vector && weights ? dot(vector, weights) + weights[vector.length] : 0) +
    corporate * FOR_A_CORPORATE_WORD;
  return Object.entries(SIGNS).reduce(
    (sum, [sign, weight]) => sum + (signs[sign as keyof typeof SIGNS] ? weight : 0),
    byWords,
  );
}

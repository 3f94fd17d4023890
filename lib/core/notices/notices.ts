import type { Meaning } from "./meanings.ts";
import type { Sentence } from "./sentences.ts";

/**
 * What a site shows in place of its content. `gone` is an error that says that the page or site is no more,
 * and `nothing` is talk of browsers, loading, the visitor's age and the like.
 */
export type Notice =
  | "bot-check"
  | "parked"
  | "gone"
  | "error"
  | "default-page"
  | "placeholder"
  | "sign-in"
  | "consent-wall"
  | "nothing";

/** A sentence with all of these meanings gives the notice. Real pages say what a weak sign says in passing, too. */
export interface Sign {
  notice: Notice;
  meanings: (Meaning | "host")[];
  strength: "strong" | "weak";
}

const strong = (notice: Notice, ...meanings: Sign["meanings"]): Sign => ({
  notice,
  meanings,
  strength: "strong",
});
const weak = (notice: Notice, ...meanings: Sign["meanings"]): Sign => ({
  notice,
  meanings,
  strength: "weak",
});

/** The first that a page bears out is the one that counts. */
export const SIGNS: Sign[] = [
  strong("bot-check", "botCheck"),
  strong("bot-check", "verify", "human"),
  strong("parked", "domain", "forSale"),
  strong("parked", "domain", "parked"),
  strong("parked", "domain", "suspended"),
  weak("parked", "host", "forSale"),
  weak("parked", "site", "forSale"),
  weak("parked", "host", "parked"),
  weak("parked", "advertLinks"),
  strong("error", "site", "maintenance", "forNow"),
  strong("error", "serverFault"),
  strong("error", "site", "unavailable"),
  strong("error", "site", "not", "available"),
  strong("gone", "site", "not", "found"),
  strong("gone", "site", "missing"),
  strong("gone", "account", "suspended"),
  strong("gone", "site", "suspended"),
  strong("gone", "goneCode", "error"),
  strong("gone", "goneCode", "not", "found"),
  strong("error", "statusCode", "error"),
  strong("error", "statusCode", "denied"),
  strong("error", "access", "denied"),
  strong("error", "error", "occurred"),
  weak("error", "maintenance", "forNow"),
  weak("error", "site", "maintenance"),
  strong("default-page", "unconfigured"),
  strong("placeholder", "site", "beingBuilt"),
  strong("placeholder", "site", "soon"),
  strong("placeholder", "site", "closed"),
  strong("placeholder", "site", "moved"),
  weak("placeholder", "redirect"),
  weak("placeholder", "beingBuilt"),
  weak("placeholder", "soon"),
  weak("placeholder", "domain", "not"),
  weak("gone", "not", "found"),
  weak("gone", "goneCode"),
  weak("error", "not", "available"),
  weak("error", "unavailable"),
  weak("error", "error"),
  weak("error", "denied"),
  weak("error", "statusCode"),
  weak("error", "queue"),
  strong("consent-wall", "consentWall"),
  weak("nothing", "ageCheck"),
  weak("sign-in", "signIn", "required"),
  weak("sign-in", "password", "required"),
  weak("nothing", "browser", "needed"),
  weak("consent-wall", "cookies", "accept"),
  weak("nothing", "cookies", "needed"),
];

export function bearsOut({ meanings }: Sentence, sign: Sign): boolean {
  return sign.meanings.every((meaning) => meanings.has(meaning));
}

import { privateKindOf } from "../../../../catalogue/links/private-address.ts";
import { MAIL_ADDRESS } from "../../../../core/url/secrets.ts";
import {
  FOR_INSIDERS,
  GREETING,
  LETTER_HEAD,
  OWN_PLACE,
  SEARCH_RESULTS,
  SIGN_IN,
  SIGN_OUT,
  SIGNED_IN_AS,
} from "./words.ts";

/**
 * What a part of a page tells of whom the page is for.
 *
 *     signed-in      only someone who is signed in gets it: a way to sign out
 *     results        the page answers a search
 *     personal       it is most often one person's: a name or mail address in the top bar, an account number
 *     account-menu   an avatar, a bell or a user's menu, which many sites also show to guests
 *     app            programs have it, and plain documents do not: a shell, a token for forms, an editor
 *     controls       buttons, or a form that is posted to the site
 *     signed-out     a visible way to sign in
 *     published      it is meant for search engines and feed readers
 *     described      it has a description, as a few programs have too
 */
export type Sign =
  | "signed-in"
  | "results"
  | "personal"
  | "account-menu"
  | "app"
  | "controls"
  | "signed-out"
  | "published"
  | "described";

/** Where a node stands. Each of these holds for all that lies inside an element. */
export interface Setting {
  isHidden: boolean;
  /** In the site's own bars and menus. */
  isInBar: boolean;
  /** In an article or the page's main part, which have headers and portraits of their own. */
  isInContent: boolean;
  isInHeading: boolean;
  isInResults: boolean;
  /** No link to another site came before it, bars and menus aside. */
  isAboveLinks: boolean;
  /** The link or button around it. Words in one that leads to another site are about that site. */
  link?: "own" | "menu" | "outgoing" | "mail";
}

export interface Tag {
  name: string;
  /** Its id, classes and test ids as words: "userMenu top" gives " user-menu top ". */
  names: string;
  attribute(name: string): string;
  /** Where it leads or sends its form, if that is on the page's own site. */
  target?: URL;
}

const SIGN_OUT_NAME =
  /(?<![a-z])(?:(?:do|user|account)?(?:log|sign)[-_]?(?:out|off)|end[-_]?session|sessions?\/(?:destroy|end|delete)|abmelden|ausloggen|deconnexion|deconnecter|cerrar[-_]?sesion|(?<!-)(?:salir|sair)(?!-)|uitloggen|logga[-_]?ut|logg[-_]?ut|wyloguj|odhlasit|cikis)(?![a-z])/i;
const SIGN_IN_NAME = /(?<![a-z])(?:service)?(?:log|sign)[-_]?in(?![a-z])/i;
const SIGNED_IN_NAME = / (?:is-|user-)?(?:(?:logged|signed)-?in|authenticated) /;
const USER_META = /^(?:(?:current|ajs-remote)[-_]user.*|user[-_](?:login|id|name|email))$/i;
const SIGNED_IN_FLAGS = ["data-logged-in", "data-signed-in", "data-authenticated", "user-logged-in"];
const ACCOUNT_MENU =
  /[ -](?:user|account|profile|avatar|member)s?-?(?:menu|nav|dropdown|drawer|switcher|toggle|panel|bar|chip)[ -]|[ -](?:nav|navbar|menu|header|topbar|dropdown)-user[ -]/;
const ACCOUNT_IN_BAR =
  /avatar|user-?(?:name|pic|photo|image)|profile-?(?:pic|photo|image|img)|unread|notifications?-(?:bell|count|badge)/;
const ACCOUNT_LABEL = /^(?:open )?(?:(?:user|account|profile) (?:navigation )?menu|your (?:profile|avatar))/i;
const OWN_PATH =
  /\/(?:inbox|notifications|compose|drafts|messages|conversations|profile\/edit|edit-?profile)(?:\.\w+)?\/?$/i;
const CHANGING_PATH = /\/(?:reply|forward|delete|upload)(?:\.\w+)?\/?$/i;
const POSSESSIVE = /^(?:my|your|meine?|mon|mes|mis?|meus?|minhas?|mijn|мо[ийяё]) \S+$|^(?:我的|マイ)/iu;
const APP_SHELL = /^(?:root|app|app-root|__next|__nuxt|react-root)$/;
const APP_ROLE = /^(?:application|grid|treegrid)$/;
const FORM_TOKEN = /csrf|xsrf|authenticity_token|verificationtoken|^_token$/i;
/** An IBAN, or the last digits of a card or an account. */
const ACCOUNT_NUMBER =
  /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4})(?: ?\d{4}){2,6}|(?:[*•·●xX]{4}[ -]?|\bending (?:in )?)\d{4}\b/;
/** A sum with its currency: "$4.20", "1 204,20 zł", "1,200円". */
export const MONEY =
  /(?:\p{Sc}|\b[A-Z]{3} ) ?[-−]?\d[\d,.']*[.,]\d{2,3}\b|\d[.,]\d\d ?(?:\p{Sc}|[A-Z]{3}\b|zł|kr\b|Kč|lei\b|руб)|\d[ ,.]\d{3} ?(?:[\p{Sc}円元원]|Ft\b)/u;
const UNREAD_COUNT = /^[([]\d{1,4}\+?[)\]] /;
const INITIALS = /^\p{Lu}{1,2}$/u;
/** A mail address after a few words, and with no sentence going on from it. */
const MAIL_HEADER = /^.{0,60}[\w+-]@[\w-]+(?:\.[\w-]+)+(?![\w.-]|\)?,? \p{Ll})/u;
/** In characters. A longer text is prose, which may speak of anything. */
export const LONGEST_LABEL = 60;

export function signOfTag(tag: Tag, setting: Setting): Sign | undefined {
  if (showsSignedIn(tag, setting)) return "signed-in";
  if (offersSignIn(tag) && !setting.isHidden) return "signed-out";
  if (isOfAccountMenu(tag, setting)) return "account-menu";
  if (isOfApp(tag)) return "app";
  if (isControl(tag) && !setting.isHidden) return "controls";
  if (tag.name === "meta" && /^(?:description|generator)$/i.test(tag.attribute("name"))) return "described";
  return isForCrawlers(tag) ? "published" : undefined;
}

export function signOfText(
  text: string,
  { isHidden, isInBar, isInHeading, link }: Setting,
): Sign | undefined {
  if (link === "outgoing" || link === "mail") return undefined;
  const isLabel = text.length <= LONGEST_LABEL;
  if (isLabel && (SIGN_OUT.test(text) || SIGNED_IN_AS.test(text))) return "signed-in";
  if (isInBar && MAIL_ADDRESS.test(text)) return "personal";
  if (isHidden) return undefined;
  if (isInHeading && SEARCH_RESULTS.test(text)) return "results";
  if (isLabel && link && SIGN_IN.test(text)) return "signed-out";
  if (ACCOUNT_NUMBER.test(text)) return "personal";
  if (isInBar && link && POSSESSIVE.test(text)) return "app";
  if (isLabel && OWN_PLACE.test(text)) return isInBar ? "account-menu" : "app";
  return isInHeading && FOR_INSIDERS.test(text) ? "app" : undefined;
}

/** Above its first link to another site, a page says whom it is for. Its author signs at the end, or with a link. */
export function signOfOpening(text: string, { isInBar, isInHeading, link }: Setting): Sign | undefined {
  if (link === "mail") return undefined;
  if (SEARCH_RESULTS.test(text) && text.length <= LONGEST_LABEL && !link) return "results";
  if (isInHeading && UNREAD_COUNT.test(text)) return "personal";
  if (isInBar && link === "menu" && INITIALS.test(text)) return "account-menu";
  if (MONEY.test(text) || LETTER_HEAD.test(text)) return "app";
  if (!GREETING.test(text) && !MAIL_HEADER.test(text)) return undefined;
  return isInBar || (isInHeading && text.includes("@")) ? "personal" : "app";
}

function showsSignedIn({ name, names, attribute, target }: Tag, { link }: Setting): boolean {
  if (name === "meta") return USER_META.test(attribute("name")) && /[^0\s]/.test(attribute("content"));
  if (name === "html" || name === "body") {
    return SIGNED_IN_NAME.test(names) || SIGNED_IN_FLAGS.some((flag) => attribute(flag) === "true");
  }
  if (/ (?:wpadminbar|current-user) /.test(names)) return true;
  // Single sign-on signs out on another site, where a title may hold the same word: `/docs/how-to-logout`.
  if (link === "outgoing")
    return /\/(?:log|sign)[-_]?(?:out|off)(?:\.\w+)?\/?(?:\?|$)/i.test(attribute("href"));
  const address = target ? target.pathname + target.search + target.hash : attribute("href");
  const action = `${name === "a" || target ? address : ""} ${attribute("onclick")}`;
  // A writer's last words are a sign-off too.
  return SIGN_OUT_NAME.test(`${action} ${names.replace("sign-off", "")} ${attribute("name")}`);
}

function offersSignIn({ name, target }: Tag): boolean {
  return (
    name === "a" && SIGN_IN_NAME.test(target?.href ?? "") && privateKindOf(target?.href ?? "") !== "secret"
  );
}

function isOfAccountMenu(
  { name, names, attribute, target }: Tag,
  { isInBar, isInContent, isAboveLinks }: Setting,
): boolean {
  if (ACCOUNT_LABEL.test(attribute("aria-label")) || (ACCOUNT_MENU.test(names) && !isInContent)) return true;
  if ((isInBar || isAboveLinks) && OWN_PATH.test(target?.pathname ?? "")) return true;
  if (!isInBar) return isAboveLinks && !isInContent && name === "img" && / (?:user-)?avatar /.test(names);
  const picture = `${attribute("src")} ${attribute("alt")}`.toLowerCase();
  return ACCOUNT_IN_BAR.test(names + picture);
}

function isOfApp({ name, attribute, target }: Tag): boolean {
  return (
    APP_SHELL.test(attribute("id") || name) ||
    CHANGING_PATH.test(target?.pathname ?? "") ||
    APP_ROLE.test(attribute("role")) ||
    FORM_TOKEN.test(attribute("name")) ||
    (attribute("http-equiv") !== "" && /private|no-store/i.test(attribute("content"))) ||
    attribute("contenteditable") === "true" ||
    (target !== undefined && privateKindOf(`host${target.pathname}`) === "personal")
  );
}

function isControl({ name, attribute, target }: Tag): boolean {
  if (name === "form")
    return /^post$/i.test(attribute("method")) && (target !== undefined || !attribute("action"));
  return name === "button" ? attribute("type") !== "submit" : attribute("role") === "button";
}

function isForCrawlers({ name, attribute }: Tag): boolean {
  if (name === "link") return attribute("rel") === "canonical" || /(?:rss|atom)\+xml/.test(attribute("type"));
  if (name === "meta")
    return /^og:(?:url|title)$/.test(attribute("property")) || attribute("name") === "keywords";
  return name === "script" && attribute("type") === "application/ld+json";
}

import { decoded, partsOf, type UrlParts } from "./parts.ts";
import { randomLength } from "./random-ids.ts";
import {
  DOUBTFUL_NAME,
  ONE_TIME_ACTION,
  PERSONAL_ACTION,
  PERSONAL_THING,
  PUBLISHED_THING,
  SECRET_NAME,
  SHARE_KEY,
  SHARING_SERVICE,
  TRACKING_NAME,
} from "./secret-signs.ts";
import { ABSOLUTE_URL, parseWebUrl } from "./url.ts";

const SECRET_PARAMETER =
  /^(?:.*(?:token|secret|passw(?:or)?d|signature|credentials?|sess(?:ion)?[-_]?id|(?:api|access|auth|private)[-_]?key)|key|auth|authorization|session|sid|sig|jwt|otp|pwd|pass|ticket|x-(?:amz|goog)-.*)$/i;
/** With a small number or a plain word, these name a story, a bug report or an artist: `sid=988`, `key=eddy1000`. */
const PLAIN_NAME =
  /^(?:[Ss]id|SID|[Kk]ey|KEY|[Ss]ession|[Tt]icket)=(?![a-f\d]{7})(?:[A-Z]?[a-z_+-]{1,14})?\d{0,6}$/;

/** Not `/@ann@social.example`, `logo@2x.png` or `preact@10.1.0`. */
export const MAIL_ADDRESS = /(?<![\w.+@-])[\w.+-]{1,64}@(?![\d.]+x\.|v?\d+\.\d)(?:[a-z\d-]+\.)+[a-z]{2,}\b/i;
/** JSON in Base64, as in a JSON Web Token. */
const ENCODED_JSON = /\beyJ[\w-]{12}/;
/** Stories are numbered by their day: `sid=03/02/11/1521249`. */
const DATE = /^\d+\/\d\d\/\d\d\//;
const REVISION = /^(?:commits?|blob|tree|compare|blame|pull|issues)$/;
/**
 * In characters that look random. A short id is any id at all. A long one cannot be guessed, and videos' and products'
 * ids are shorter. Nothing published has a longer name than a playlist's, unless that is a hash.
 */
const ID_LENGTH = { short: 6, long: 16, longestPublished: 34 };
const HASH = /\b(?:[\da-f]{40}|[\da-f]{64})\b/;
/** A part of an address with more words than this is a title, as in `/how-to-reset-a-router`. */
const MOST_WORDS_IN_NAME = 3;
/** Redirects are seldom wrapped more than twice, and each level reads the rest of the address again. */
const DEEPEST_NESTING = 4;

/** A web address without its user name, password, session and token parameters. */
export function withoutSecrets(address: string): string | undefined {
  const url = parseWebUrl(address);
  if (!url) return undefined;
  const seen = url.href;
  const withoutTokens = (parameters: string): string =>
    parameters
      .split("&")
      .filter((each) => PLAIN_NAME.test(each) || !SECRET_PARAMETER.test(/^#?([^=]*)=/.exec(each)?.[1] ?? ""))
      .join("&");
  url.username = "";
  url.password = "";
  url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, "");
  if (url.search) url.search = withoutTokens(url.search.slice(1));
  // Sign-in services return their tokens in the fragment.
  if (url.hash) url.hash = withoutTokens(url.hash.replace("?", "?&")).replace(/\?(?:&|$)/, "?");
  return url.href === seen && ABSOLUTE_URL.test(address) ? address : url.href;
}

/** Whether knowing an address may let someone in, or tells who the user is: a sign-in, reset, invitation or share link. */
export function looksSecret(address: string): boolean {
  return holdsSecret(address, 0);
}

function holdsSecret(address: string, nesting: number): boolean {
  const url = parseWebUrl(address);
  if (!url) return false;
  if (url.username || url.password || nesting > DEEPEST_NESTING) return true;
  const rest = decoded(url.pathname + url.search + url.hash);
  if (MAIL_ADDRESS.test(rest) || ENCODED_JSON.test(rest) || SHARING_SERVICE.test(url.hostname + rest))
    return true;
  const { segments, parameters } = partsOf(url);
  const nested = [...segments, ...parameters.map(([, value]) => value)].flatMap(
    (part) => addressIn(part) ?? [],
  );
  const own = parameters.filter(([name, value]) => !TRACKING_NAME.test(name) && !addressIn(value));
  return (
    parameters.some(isSecretParameter) ||
    isOneTimeLink(segments) ||
    hasSecretId(url.hostname, { segments, parameters: own }) ||
    nested.some((each) => holdsSecret(each, nesting + 1))
  );
}

/** The address or path that a part such as `next=/invite/…` passes on. */
function addressIn(part: string): string | undefined {
  const text = /^(?:https?%3a|%2f)/i.test(part) ? decoded(part) : part;
  if (/^https?:\/\//i.test(text)) return text;
  return text.startsWith("/") ? `https://host${text}` : undefined;
}

function isSecretParameter([name, value]: [string, string]): boolean {
  if (value === "" || TRACKING_NAME.test(name)) return false;
  if (SHARE_KEY.test(name)) return true;
  if (SECRET_PARAMETER.test(name)) return !PLAIN_NAME.test(`${name}=${value}`) && !DATE.test(value);
  return SECRET_NAME.test(name)
    ? isCode(value)
    : DOUBTFUL_NAME.test(name) && randomLength(value) > ID_LENGTH.short;
}

function isOneTimeLink(segments: string[]): boolean {
  const place = segments.findIndex((segment) => ONE_TIME_ACTION.test(segment));
  const rest = place < 0 ? [] : segments.slice(place + 1);
  return !REVISION.test(rest[0]) && rest.some((segment) => /^[\w=-]{8,}$/.test(segment));
}

/** An id says nothing by itself. The words before it tell whether it names a page or unlocks one. */
function hasSecretId(host: string, { segments, parameters }: UrlParts): boolean {
  const subdomains = host.split(".").slice(0, -2).join("-");
  let isAction = [subdomains, ...parameters.map(([, value]) => value)].some(namesAction);
  let isPersonal = PERSONAL_THING.test(subdomains);
  let isPublished = false;
  const isSecretId = (part: string): boolean => {
    if (isAction && isCode(part)) return true;
    if (isTitle(part)) return false;
    const length = randomLength(part);
    if (isPersonal) return length >= ID_LENGTH.short;
    return isPublished ? length > ID_LENGTH.longestPublished && !HASH.test(part) : length >= ID_LENGTH.long;
  };
  for (const [place, segment] of segments.entries()) {
    if (isSecretId(segment)) return true;
    if (namesAction(segment)) {
      if (place > 0 && randomLength(segments[place - 1]) >= ID_LENGTH.long) return true;
      isAction = true;
    }
    // A repository may have any name, and what follows is its history.
    if (REVISION.test(segment)) isAction = isPersonal = false;
    isPersonal ||= PERSONAL_THING.test(segment.replace(/\.\w+$/, ""));
    isPublished ||=
      PUBLISHED_THING.test(segment.replaceAll("_", "-")) || isTitle(segment) || /^10\.\d{4,}$/.test(segment);
  }
  const isPathPublished = isPublished;
  return parameters.some(([name, value]) => {
    // Even on a published page, a long value under a name that says nothing may be what unlocks it.
    isPublished =
      PUBLISHED_THING.test(name.replace(/_?id$|_/gi, " ")) || (isPathPublished && /id$|^h$/i.test(name));
    return isSecretId(value) || (value === "" && isSecretId(name));
  });
}

function wordsIn(part: string): string[] {
  return part
    .replace(/\.\w{2,5}$/, "")
    .split(/[-_+.\s]+/)
    .filter((word) => /^\p{Lu}?\p{Ll}+$|^\p{Lo}+$/u.test(word));
}

function isTitle(part: string): boolean {
  return wordsIn(part).filter((word) => /[^a-f]/.test(word) && word.length > 1).length >= MOST_WORDS_IN_NAME;
}

function namesAction(part: string): boolean {
  const words = part.replace(/\.\w{2,5}$/, "").split(/[-_+.\s]+/);
  return words.length <= MOST_WORDS_IN_NAME + 1 && PERSONAL_ACTION.test(words.join("-"));
}

/** More than a word or a small number. */
function isCode(part: string): boolean {
  return (
    !isTitle(part) &&
    (randomLength(part) >= ID_LENGTH.short || /\d{6}|[a-z]{3}\d{3}|[a-z\d]{20}|[A-Z\d]{8}/.test(part))
  );
}

/** A word without the quotes, brackets and punctuation around it. */
const WORD = /[^\s"'<>()[\]“”‘’«».,;:!](?:[^\s"<>“”‘’«»]*[^\s"'<>()[\]“”‘’«».,;:!?])?/g;
const MARK_OF_ADDRESS = /[/?@]/;
const WRITTEN_HOST = /(?:(?:https?|ftp):\/\/|(?<![\w/?=@.-])(?=[\w.-]+\.[a-z]{2,}(?::\d+)?[/?#])).*/i;

/** A text in which each secret address is cut down to its host, and mail addresses are left out. */
export function textWithoutSecrets(text: string): string {
  if (!MARK_OF_ADDRESS.test(text)) return text;
  return text.replace(WORD, (written) => {
    if (!MARK_OF_ADDRESS.test(written)) return written;
    const address = WRITTEN_HOST.exec(written)?.[0];
    if (!address) return looksSecret(`https://host/${written}`) ? "" : written;
    return looksSecret(address) ? written.replace(address, parseWebUrl(address)?.hostname ?? "") : written;
  });
}

/**
 * A page's title without the secrets of its address. A browser titles an untitled page with its address or the end of
 * it, often decoded or cut short. Such a title becomes the host, and a title that only quotes a secret loses that word.
 */
export function titleWithoutSecrets(title: string, address: string): string {
  const url = parseWebUrl(address);
  if (!url || !title || !looksSecret(address)) return title;
  const bare = (text: string): string =>
    decoded(text)
      .toLowerCase()
      .replace(/^(?:\w+:\/\/)?(?:[^/@\s]*@)?(?:www\.)?|(?:…|\.\.\.)$/g, "");
  const isAddress =
    /^\S*[/?#=]/.test(title) && [url.href, address].some((each) => bare(each).includes(bare(title)));
  if (isAddress) return url.hostname;
  const { segments, parameters } = partsOf(url);
  const secrets = [
    url.password,
    ...segments.filter(isCode),
    ...parameters.filter((each) => isSecretParameter(each) || isCode(each[1])).map(([, value]) => value),
  ].filter((secret) => secret.length >= ID_LENGTH.short);
  const words = textWithoutSecrets(title).split(/\s+/);
  const rest = words.filter((word) => word && !secrets.some((secret) => decoded(word).includes(secret)));
  return rest.join(" ") || url.hostname;
}

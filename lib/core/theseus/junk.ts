import { parseWebUrl } from "../url/url.ts";
import { isDocumentOrMedia } from "./link-target.ts";
import { isRedirect } from "./redirects.ts";

/** A link as the page shows it. */
export interface ShownLink {
  url: string;
  /** Its text, its pictures' `alt`, or its label. */
  text: string;
  /** Whether it has visible words of its own, and not just a picture or an icon. */
  hasWords: boolean;
  hasPicture: boolean;
  rel: string;
  /** The words before it on its line, back to the start of the previous link. */
  before: string;
}

/** A tutorial links to the server that its reader is to start. */
const OWN_COMPUTER = /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const PICTURE = /\.(?:jpe?g|png|gif|webp|avif|svg|tiff?)$/i;
const ENLARGE =
  /\b(?:image|figure|enlarge|zoom|larger|full[ -]size|high[ -]res\w*|view|open|download|source)\b/i;
/** The pages of a tag or a writer, to which an article's labels and bylines lead. */
const INDEX_PAGE = /^[^/]+\/(?:explore\/)?(?:tags?|hashtag|author|profiles)\/[^/]+\/?$/;
/** A search is no page to keep, as when a journal links each author's name to one. */
const SEARCH = /\/search\/?\?|^\/s\?|^\/\?s=|[?&](?:term|author|search_query)=/i;
/** The way through a webring or a series, and to the page's own source. */
const PAGING =
  /^\P{L}*(?:(?:next|prev(?:ious)?|random)(?: (?:site|page|post))?\P{L}*$|(?:view|page) source\P{L}*$|last (?:updated|modified)\b)/iu;
/** What a picture that vouches for the site is called, or has as its caption. */
const BADGE = /\b(?:badge|seal of|accredited|certified|top[- ]rated|(?:proud )?member(?: of\b|\P{L}*$))/iu;
/** In characters. A picture with more text is a card, which may use the same words. */
const LONGEST_BADGE = 80;
/** Beside a portrait, a link to one of these says who is quoted. */
const QUOTED_POST = /^(?:(?:twitter|x)\.com\/[^/]+\/status|linkedin\.com\/(?:feed|posts))\//;
/** These say where a visitor comes from. */
const TRACKING = /[?&](?:utm_\w+|ref\w*|source)=[^&]*/g;
/** In characters. A logo is called by a name, and a picture with this much to say is a banner. */
const SHORTEST_SLOGAN = 50;
/** As mere pictures, these are a site's own feed. */
const SOCIAL_POST = /^(?:instagram\.com\/(?:p|reel)|pinterest\.com\/pin)\//;
const PROFILE =
  /^(?:[\w-]+\.)?(?:(?:facebook|instagram|twitter|x|tiktok|pinterest|threads|snapchat|vk|patreon|ko-fi|buymeacoffee|twitch|github|medium)\.(?:com|net|tv)\/[^/]+|(?:youtube|linkedin|facebook|substack|yelp|bsky|reddit|flickr|spotify|trustpilot)\.(?:com|app)\/(?:@[^/]+|(?:user|u|c|channel|company|in|school|showcase|pages|people|profile|biz|show|review)\/.+)|youtube\.com\/(?!watch|playlist)[^/]+|(?:discord\.gg|t\.me|wa\.me)\/.+|[^/]+\/@[^/]+)\/?$/i;
const FOLLOW_US =
  /\b(?:facebook|instagram|twitter|x|tiktok|pinterest|threads|linked-?in|youtube|github|bluesky|mastodon|discord|telegram|yelp|spotify|patreon|follow|join|subscribe|us)\b|^\s*@/i;
/** One of a row of places where the same show or app can be had. */
const PLAYER =
  /^\P{L}*(?:(?:listen|download|get it) on (?:the )?)?(?:(?:apple|google|youtube) podcasts|amazon music|pocket casts|overcast|app store|google play)\P{L}*$/iu;
/** Signing in, buying, subscribing and the small print, by the last segment of the address or by its host. */
const CHORE_ADDRESS =
  /(?:^|\/)(?:(?:log|sign)[_-]?(?:in|on|up|out)|register|(?:my-?)?accounts?|sso|cart|checkout|(?:un)?subscribe|(?:[a-z]+[_-])?(?:privacy|cookies?|accessibility)[_-]?(?:policy|notice|statement)|terms(?:[_-](?:of|and)[_-]\w+)?|tos|site-policies)(?:\.(?:html?|php|aspx?|jsp))?\/?$|\/(?:login|signin|oauth2?)\/|^(?:log-?in|sign-?in|accounts?|auth|sso|policies|consent)\.[^./]+\./i;
const CHORE_TEXT =
  /^\P{L}*(?:(?:\w+ )?(?:log|sign)[ -]?(?:in|on|out)|sign ?up(?: now| free| for free)?|register(?: now)?|subscribe(?: now)?|my account|(?:get|start|try|book|request|schedule) (?:started|(?:an? |your |it |for )*(?:free|demo|trial|call|quote|now|appointment))\b.*|(?:\w+ )?(?:privacy|cookies?) (?:policy|notice|statement|settings|choices)|privacy|terms(?: (?:of|and|&) \w+)?|legal|imprint|impressum|datenschutz\w*|accessibility(?: statement)?|contact(?: us)?|careers|advertise\b.*|donate(?: now)?|(?:get )?directions|edit (?:this|on)\b.*|(?:report|open|file) an? (?:issue|bug|problem)|rss(?: feed)?|my (?:web ?site|blog)|.*\bsending a pull request|[\w. -]{1,30} licen[cs]e \d\.\d|[\w -]{1,30}\d\.\d licen[cs]e)\P{L}*$/iu;
/** Services that a page uses, and does not recommend: maps, feeds, forms, badges, licences and picture agencies. */
const SERVICE =
  /^(?:[\w-]+\.)*(?:google\.[a-z.]+\/(?:maps|search|preferences|recaptcha|calendar)|maps\.(?:google|apple)\.|g\.page\/|tally\.so\/.|(?:feedburner|calendly|typeform|hsforms|eepurl|myworkdayjobs|workable|gravatar|akismet|dmca|onetrust)\.com\/.|forms\.gle|docs\.google\.com\/forms|creativecommons\.org\/(?:licenses|publicdomain)|bbb\.org\/.*\/profile|(?:gettyimages|shutterstock|istockphoto|unsplash|pexels|freepik|pixabay)\.com\/.|github\.com\/[^/]+\/[^/]+\/(?:edit|issues\/new))/;
const SOCIAL_HOST = /^(?:facebook|instagram|linkedin|yelp|thumbtack)\.com$/;
const APP_STORE = /^(?:apps|itunes)\.apple\.com|^play\.google\.com/;
const CREDIT =
  /(?:\b(?:powered|designed|developed|hosted|built|theme|(?:web ?)?site|design|photos?|images?) (?:by|with)|\b(?:photo|image) credits?|©[\s\d–-]*|^\s*(?:written |posted )?by|\b(?:comment|share|subscribe) (?:via|on))\P{L}*$/iu;
const OWN_CREDIT =
  /^\s*©|^\P{L}*(?:proudly |search )?(?:powered|designed|developed|hosted|(?:web ?)?site|(?:web )?design) by\b/iu;
const SERVICE_SUBDOMAIN =
  /^(?:m|mobile|app\w*|my\w*|support|help\w*|status|shop|stores?|book\w*|order\w*|careers|jobs|portal|dashboard|console|admin|members?|billing|go|get|info|lp|investors?|ir|press|blog|news\w*|docs|community|forums?|partners?|locations|give|giving|donate|apply|[a-z]{2})\./;
/** Without this, a host names its publisher. The public suffix list would say so better, but not at 300 kB in every page. */
const SECTION =
  /^(?:www\d*|m|en|global|blog|news|docs|developers?|community|forums?|wiki|support|help|store|shop)\.(?=[^.]{3,}\.)/;
/** A name directly under a top-level domain: "bose.ae", "bose.co.uk". */
const EDITION = /^[^.]+\.(?:com?\.)?[a-z]+$/;
/** Where a site was built, and where some of its links to itself still lead. */
const STAGING_HOST = /\.wpengine\.com$|^[a-z]+-[a-z]+-[a-z\d]{4}\.squarespace\.com$/;
/** Each department of a university or a government has a site of its own under one domain. */
const INSTITUTION = /(?:^|\.)(?:edu|ac|gov|mil)(?:\.[a-z]{2})?$/;
/** A shorter name turns up in others by chance. */
const SHORTEST_NAME = 4;

/** Gives a test for the links that a page has without recommending them, wherever they stand in it. */
export function junkTestFor(pageUrl: string): (link: ShownLink) => boolean {
  const page = parseWebUrl(pageUrl);
  const publisher = (page?.hostname ?? "").replace(SECTION, "");
  const isOnTheWeb = !OWN_COMPUTER.test(publisher);
  return (link) => {
    const url = parseWebUrl(link.url);
    if (!url || isRedirect(url) || (isOnTheWeb && OWN_COMPUTER.test(url.hostname))) return true;
    const host = url.hostname.replace(/^www\./, "");
    const target = { ...link, host, address: host + url.pathname, rest: url.pathname + url.search };
    if (PICTURE.test(target.address)) return !link.hasWords || link.hasPicture || ENLARGE.test(link.text);
    if (page && isAbout(target, page)) return true;
    return isChore(target) || isCredit(target) || isOrnament(target) || isOwn(target, publisher);
  };
}

interface Target extends ShownLink {
  /** Without "www". */
  host: string;
  /** The host and the path. */
  address: string;
  /** The path and the query. */
  rest: string;
}

function isChore({ address, rest, text }: Target): boolean {
  const isIndex = INDEX_PAGE.test(address) || SEARCH.test(rest) || /^\s*#\p{L}/u.test(text);
  const isNamedSo = CHORE_TEXT.test(text) || (rest !== "/" && PAGING.test(text));
  return isIndex || isNamedSo || CHORE_ADDRESS.test(address) || SERVICE.test(address);
}

/** A service that is handed this very page, to archive, translate, check or share it. */
function isAbout({ rest }: Target, { hostname, pathname }: URL): boolean {
  const page = hostname.replace(/^www\./, "") + pathname;
  return pathname !== "/" && rest.replace(TRACKING, "").replace(/%2F/gi, "/").includes(page);
}

function isCredit({ text, before, rel }: Target): boolean {
  const isCommenter = /\bexternal\b/.test(rel) && /\bugc\b/.test(rel);
  return (
    isCommenter || /\b(?:author|tag|license)\b/.test(rel) || CREDIT.test(before) || OWN_CREDIT.test(text)
  );
}

/** Icons, badges, banners and profiles to follow. */
function isOrnament({ host, address, text, hasWords, hasPicture }: Target): boolean {
  const isBadge = text.length <= LONGEST_BADGE && BADGE.test(text);
  if (hasPicture && (isBadge || QUOTED_POST.test(address))) return true;
  if (PROFILE.test(address)) return !hasWords || hasPicture || FOLLOW_US.test(text);
  if (PLAYER.test(text)) return address !== `${host}/`;
  return !hasWords && (SOCIAL_POST.test(address) || APP_STORE.test(host) || text.length >= SHORTEST_SLOGAN);
}

/** The page's publisher in another place: its profile, its app, its shop or its edition for another country. */
function isOwn({ host, address, rest }: Target, publisher: string): boolean {
  if (isDocumentOrMedia(address)) return false;
  if (STAGING_HOST.test(host)) return true;
  if (`.${host}`.endsWith(`.${publisher}`)) {
    const isService = host !== publisher && SERVICE_SUBDOMAIN.test(host);
    // The home page of a subdomain may be a site on a topic of its own.
    return isService || (rest !== "/" && !INSTITUTION.test(publisher));
  }
  // The home page of the university or the firm that the site is a part of.
  if (rest === "/" && publisher.endsWith(`.${host}`)) return true;
  const [name] = publisher.split(".");
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const isHosted = PROFILE.test(address) || SOCIAL_HOST.test(host) || APP_STORE.test(host);
  const isNamed =
    (host.startsWith(`${name}.`) && EDITION.test(host) && EDITION.test(publisher)) ||
    (isHosted && plain(rest).includes(plain(name)));
  return name.length >= SHORTEST_NAME && isNamed;
}

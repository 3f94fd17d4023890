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
  rel: string;
  /** The words before it on its line, back to the start of the previous link. */
  before: string;
}

const PICTURE = /\.(?:jpe?g|png|gif|webp|avif|svg|tiff?)$/i;
const ENLARGE = /\b(?:image|figure|enlarge|zoom|larger|full[ -]size|high[ -]res\w*|view|open|download)\b/i;
/** The pages of a tag or a writer, to which an article's labels and bylines lead. */
const INDEX_PAGE = /^[^/]+\/(?:explore\/)?(?:tags?|hashtag|author|profiles)\/[^/]+\/?$/;
/** A search is no page to keep, as when a journal links each author's name to one. */
const SEARCH = /\/search\/?\?|[?&](?:term|author)=/i;
/** In characters. A logo is called by a name, and a picture with this much to say is a banner. */
const SHORTEST_SLOGAN = 50;
/** As mere pictures, these are a site's own feed. */
const SOCIAL_POST = /^(?:instagram\.com\/(?:p|reel)|pinterest\.com\/pin)\//;
const PROFILE =
  /^(?:[\w-]+\.)?(?:(?:facebook|instagram|twitter|x|tiktok|pinterest|threads|snapchat|vk|patreon|ko-fi|buymeacoffee|twitch|github|medium)\.(?:com|net|tv)\/[^/]+|(?:youtube|linkedin|facebook|substack|yelp|bsky|reddit|flickr|spotify|trustpilot)\.(?:com|app)\/(?:@[^/]+|(?:user|u|c|channel|company|in|school|showcase|pages|people|profile|biz|show|review)\/.+)|youtube\.com\/(?!watch|playlist)[^/]+|(?:discord\.gg|t\.me|wa\.me)\/.+|[^/]+\/@[^/]+)\/?$/i;
const FOLLOW_US =
  /\b(?:facebook|instagram|twitter|x|tiktok|pinterest|threads|linked-?in|youtube|github|bluesky|mastodon|discord|telegram|yelp|spotify|patreon|follow|join|subscribe|us)\b|^\s*@/i;
/** Signing in, buying, subscribing and the small print, by the last segment of the address or by its host. */
const CHORE_ADDRESS =
  /(?:^|\/)(?:(?:log|sign)[_-]?(?:in|on|up|out)|register|(?:my-?)?accounts?|sso|cart|checkout|(?:un)?subscribe|(?:privacy|cookies?)[_-]?(?:policy|notice|statement)|terms(?:[_-](?:of|and)[_-]\w+)?|tos|site-policies)(?:\.(?:html?|php|aspx?|jsp))?\/?$|\/(?:login|signin|oauth2?)\/|^(?:log-?in|sign-?in|accounts?|auth|sso|policies|consent)\.[^./]+\./i;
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
  /^\P{L}*(?:proudly |search )?(?:powered|designed|developed|hosted|(?:web ?)?site|(?:web )?design) by\b/iu;
const SERVICE_SUBDOMAIN =
  /^(?:app\w*|my\w*|support|help\w*|status|shop|stores?|book\w*|order\w*|careers|jobs|portal|dashboard|console|admin|members?|billing|go|get|info|lp|investors?|ir|press|blog|news\w*|docs|community|forums?|partners?|locations|give|giving|donate|apply|[a-z]{2})\./;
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
  const publisher = (parseWebUrl(pageUrl)?.hostname ?? "").replace(SECTION, "");
  return (link) => {
    const url = parseWebUrl(link.url);
    if (!url || isRedirect(url)) return true;
    const host = url.hostname.replace(/^www\./, "");
    const target = { ...link, host, address: host + url.pathname, rest: url.pathname + url.search };
    if (PICTURE.test(target.address)) return !link.hasWords || ENLARGE.test(link.text);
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
  return isIndex || CHORE_ADDRESS.test(address) || CHORE_TEXT.test(text) || SERVICE.test(address);
}

function isCredit({ text, before, rel }: Target): boolean {
  const isCommenter = /\bexternal\b/.test(rel) && /\bugc\b/.test(rel);
  return (
    isCommenter || /\b(?:author|tag|license)\b/.test(rel) || CREDIT.test(before) || OWN_CREDIT.test(text)
  );
}

/** Icons, badges, banners and profiles to follow. */
function isOrnament({ host, address, text, hasWords }: Target): boolean {
  if (PROFILE.test(address)) return !hasWords || FOLLOW_US.test(text);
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
  const [name] = publisher.split(".");
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const isHosted = PROFILE.test(address) || SOCIAL_HOST.test(host) || APP_STORE.test(host);
  const isNamed =
    (host.startsWith(`${name}.`) && EDITION.test(host) && EDITION.test(publisher)) ||
    (isHosted && plain(rest).includes(plain(name)));
  return name.length >= SHORTEST_NAME && isNamed;
}

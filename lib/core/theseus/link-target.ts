import { looksSecret, withoutSecrets } from "../url/secrets.ts";
import { ABSOLUTE_URL, hostOfKey, resolveUrl, urlKey } from "../url/url.ts";
import { pastRedirects } from "./redirects.ts";

const LONGEST_TARGET = 2000;

const WRITTEN_ADDRESS = /^\s*(?:\w+:\/\/)?[\w-]+\.[\w.-]+[/?]\S*\s*$/;
const DOCUMENT_OR_MEDIA =
  /\.(?:pdf|ps|dvi|djvu|epub|mobi|rtf|txt|csv|docx?|xlsx?|pptx?|od[tsp]|jpe?g|png|gif|webp|svg|tiff?|mp[34]|m4[av]|og[gav]|opus|wav|flac|webm|mov|avi|mkv|mpe?g)(?:\.gz)?$/i;
const SHARE_BUTTON =
  /^(?:[\w-]+\.)*(?:facebook\.com\/(?:sharer|share\.php|dialog)|(?:twitter|x)\.com\/(?:intent|share|home\?)|bsky\.app\/intent|linkedin\.com\/(?:shar|cws)|pinterest\.\w+\/pin\/create|(?:reddit|digg|stumbleupon)\.com\/submit|tumblr\.com\/(?:widgets\/)?share|(?:t|telegram)\.me\/share|wa\.me\?|whatsapp\.com\/send|getpocket\.com\/(?:save|edit)|news\.ycombinator\.com\/submitlink|plus\.google\.com\/share|blogger\.com\/(?:share-post|email-post|post-edit|rearrange|comment)|add(?:this|toany)\.com)/;
const ADVERTISEMENT =
  /^(?:[\w-]+\.)*(?:doubleclick\.net|googleadservices\.com|googlesyndication\.com|amazon-adsystem\.com|adnxs\.com|taboola\.com|outbrain\.com|criteo\.com|buysellads\.com|carbonads\.net)(?:[/?#]|$)/;

/** Where an `href` leads, without its secrets. Anything but a web address gives `undefined`. */
export function targetOf(href: string, base: string): string | undefined {
  const address = unwrapped(href, base);
  return address.length <= LONGEST_TARGET ? withoutSecrets(address) : undefined;
}

/** Whether a link leads to a secret address. A short link may show it only in its text. */
export function leadsToSecret(href: string, base: string, text: string): boolean {
  return looksSecret(unwrapped(href, base)) || (WRITTEN_ADDRESS.test(text) && looksSecret(text));
}

/** The address past any redirects, and otherwise as the page wrote it. */
function unwrapped(href: string, base: string): string {
  const address = href.trim();
  return pastRedirects(ABSOLUTE_URL.test(address) ? address : (resolveUrl(address, base) ?? ""));
}

/** Whether a link says something of its target. Links within a site, share buttons and advertisements do not. */
export function isOutgoing(target: string, pageHost: string): boolean {
  const key = urlKey(target);
  if (!key || SHARE_BUTTON.test(key) || ADVERTISEMENT.test(key)) return false;
  return hostOfKey(key) !== pageHost || isDocumentOrMedia(key);
}

export function isDocumentOrMedia(address: string): boolean {
  return DOCUMENT_OR_MEDIA.test(address.split(/[?#]/)[0]);
}

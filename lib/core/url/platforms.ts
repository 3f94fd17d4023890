import { siteOf } from "./site.ts";
import { parseWebUrl } from "./url.ts";

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));

/** Their subdomains are each a site of their own. The public suffix list knows many more, such as "github.io". */
const SHARED_DOMAINS = setOf(`wordpress.com tumblr.com substack.com medium.com livejournal.com dreamwidth.org
  typepad.com weebly.com tripod.com bandcamp.com itch.io deviantart.com fandom.com wikia.com wikidot.com miraheze.org
  ghost.io hashnode.dev neocities.org over-blog.com canalblog.com skyrock.com jimdo.com jimdofree.com jimdosite.com
  webs.com squarespace.com proboards.com forumotion.com forumactif.com ning.com edublogs.org blogs.com blogger.de
  hatenablog.com fc2.com seesaa.net exblog.jp tistory.com narod.ru ucoz.ru free.fr altervista.org webnode.com
  podbean.com libsyn.com buzzsprout.com beehiiv.com smugmug.com homestead.com bravehost.com 50megs.com 20m.com 8m.com
  freeservers.com sourceforge.net artstation.com bigcartel.com stackexchange.com`);

/** Their pages below the home page are their users', or lead to them. */
const PLATFORMS =
  setOf(`facebook.com instagram.com twitter.com x.com threads.net bsky.app tiktok.com youtube.com
  vimeo.com dailymotion.com twitch.tv reddit.com pinterest.com flickr.com linkedin.com vk.com t.me myspace.com
  medium.com tumblr.com substack.com patreon.com kickstarter.com etsy.com meetup.com eventbrite.com yelp.com github.com
  gitlab.com bitbucket.org sourceforge.net soundcloud.com scribd.com slideshare.net issuu.com quora.com linktr.ee
  archive.org google.com yahoo.com dropbox.com notion.so angelfire.com geocities.com tripod.com aol.com ameblo.jp
  note.com doi.org`);

/** Their paths are codes, in which any word is an accident. */
const SHORTENERS =
  setOf(`bit.ly t.co goo.gl tinyurl.com youtu.be ow.ly buff.ly is.gd lnkd.in amzn.to fb.me redd.it
  dlvr.it ift.tt rb.gy cutt.ly t.ly shorturl.at forms.gle wp.me`);

/** They serve other sites' advertisements, counters, scripts and files. */
const SERVING_DOMAINS =
  setOf(`googlesyndication.com googleadservices.com googletagmanager.com googletagservices.com
  google-analytics.com doubleclick.net 2mdn.net gstatic.com googleapis.com googleusercontent.com googlevideo.com
  ggpht.com ytimg.com gvt1.com app-measurement.com cloudfront.net amazonaws.com amazon-adsystem.com media-amazon.com
  ssl-images-amazon.com akamai.net akamaihd.net akamaized.net akamaiedge.net edgekey.net edgesuite.net fastly.net
  azureedge.net azurefd.net msecnd.net trafficmanager.net b-cdn.net cdn77.org kxcdn.com llnwd.net stackpathcdn.com
  jsdelivr.net unpkg.com bootstrapcdn.com cloudflareinsights.com typekit.net fbcdn.net facebook.net cdninstagram.com
  twimg.com licdn.com pinimg.com tiktokcdn.com redditmedia.com redditstatic.com githubusercontent.com githubassets.com
  mzstatic.com wixstatic.com wp.com squarespace-cdn.com ctfassets.net imgix.net adnxs.com adsrvr.org adform.net
  adsafeprotected.com moatads.com doubleverify.com criteo.net rubiconproject.com casalemedia.com openx.net 3lift.com
  bidswitch.net smartadserver.com serving-sys.com mathtag.com demdex.net omtrdc.net everesttech.net 2o7.net
  bluekai.com krxd.net rlcdn.com crwdcntrl.net scorecardresearch.com quantserve.com chartbeat.net nr-data.net
  clarity.ms cookielaw.org consensu.org zedo.com atdmt.com adsco.re popads.net`);

const SERVING_SUBDOMAIN =
  /^(?:adservers?|adservice|pagead|cdn|cdnjs|static|assets|pixel|beacons?|telemetry)-?\d*\./;

/** Who publishes at an address. It is `siteOf`, except that each blog on a shared host is a site of its own. */
export function publisherOf(url: string): string {
  const site = siteOf(url);
  if (!SHARED_DOMAINS.has(site)) return site;
  const owner = hostOf(url).slice(0, -site.length).split(".").at(-2);
  return owner && owner !== "www" && owner !== "m" ? `${owner}.${site}` : site;
}

/** The domain that a site shares with many others, such as "wordpress.com" for a blog there. */
export function sharedDomainOf(url: string): string | undefined {
  return publisherOf(url) === siteOf(url) ? undefined : siteOf(url);
}

export function isPlatform(publisher: string): boolean {
  return PLATFORMS.has(publisher) || SHORTENERS.has(publisher);
}

export function isShortLink(url: string): boolean {
  return SHORTENERS.has(siteOf(url)) && parseWebUrl(url)?.pathname !== "/";
}

/** Whether an address is on a host for advertising or for delivering files, which is no site that people visit. */
export function servesOtherSites(url: string): boolean {
  const host = hostOf(url);
  const labels = host.split(".");
  const isSubdomain = host !== siteOf(url);
  return (
    (isSubdomain && SERVING_SUBDOMAIN.test(host)) ||
    labels.some((_, dropped) => SERVING_DOMAINS.has(labels.slice(dropped).join(".")))
  );
}

function hostOf(url: string): string {
  return parseWebUrl(url)?.hostname ?? "";
}

/** The names, words and hosts by which `looksSecret` tells what an id in an address is for. */

import { anyOf } from "../text/any-of.ts";

/** Parameters that hold a secret whatever their value. */
export const SHARE_KEY = /^(?:rl|resource|share|secret|invite|reset|login)[-_]?key$/i;
/** Parameters that hold a secret if their value is more than a word or a small number. */
export const SECRET_NAME = new RegExp(
  `^(?:.*${anyOf(`
    key (?:auth|login|user|access)[-_]?hash hmac nonce invite invitation auth tkn jwt verifier verify confirm confirmation activation reset magic
    unsubscribe passcode samlrequest samlresponse
    (?:access|auth|oob|invite|invitation|activation|confirm|confirmation|verification|verify|reset|login|security|share|user|device)[-_]?code
  `)}|${anyOf("pw pin otc tok tk sess login share hdnts hdnea")})$`,
  "i",
);
/** These as often name a country, a product or a version, so their value must also look random. */
export const DOUBTFUL_NAME = /^(?:code|state|access|mac|checksum|sign|k)$/i;

/** They tell a site where a visitor came from, and open nothing. */
export const TRACKING_NAME = new RegExp(
  `^${anyOf(`
    utm_\\w+ \\w*clid [gw]braid srsltid gad_\\w+ _gac? _gl mc_[ce]id _hs\\w+ __hs\\w+ igsh(?:id)? si ref ref_\\w* ved ei usg ots
    p[df]_rd_\\w+ linkid dib crid ascsubtag content-id spm trk\\w* aff\\w* irclickid cjevent
    rlz aqs gs_\\w+ \\w*cmp campaign\\w* dlsi
  `)}$`,
  "i",
);

/** Words for what a link sent to one person does. Any code that comes with them is a secret. */
export const PERSONAL_ACTION = new RegExp(
  anyOf(`
    (?<!p)reset forgot recover passw(?:or)?[dt] magic log-?[io]n\\b sign-?in\\b \\bo?auth\\d?\\b authenticat authori[sz]e \\bsso\\b \\botp\\b tokens?\\b
    verif confirm activat validat invit unsub opt-?(?:out|in)\\b \\brsvp preferences subscription \\baccept\\b \\bclaim\\b redeem
    kennwort zur(?:ü|ue)cksetz best(?:ä|ae)tig aktivier einladung abmeld abbestell anmeld austragen
    r[ée]initialis mot-de-passe d[ée]sinscri d[ée]sabonn connexion restablec contrase[nñ]a recuperar \\bbaja\\b
    redefinir senha convite descadastr reimposta disiscri attiva wachtwoord uitnodig uitschrijv afmeld bevestig
    has[lł]o zaprosz potwierd wypisz l[oö]senord avregistr salasana parol
  `),
  "i",
);
/** What follows one of these in a path is a secret even if it is made of words. */
export const ONE_TIME_ACTION =
  /^(?:(?:password[-_]?)?reset(?:[-_]?password)?|(?:accept[-_]?)?invit(?:e|ation)s?|unsubscribe|magic[-_]?link)$/i;
/** Words for what is shared by its address, or is one person's. An id that looks random after them is a secret. */
export const PERSONAL_THING = new RegExp(
  `^${anyOf(`
    s sh shared? shares sharing private secret secure guest join meet meetings? rooms? call sessions? access
    orders? invoices? receipts? bookings? reservations? tickets? tracking track-order checkouts? pay payments? billing
    sign envelopes? transfers? webhooks? hooks ical account manage cancel
  `)}$`,
  "i",
);
/** Words for what is published. An id after them only names it. */
export const PUBLISHED_THING = new RegExp(
  `\\b${anyOf(`
    article artikel content news story stories post blog entry question wiki topic thread comment review recipe event job course
    product item itm dp listing shop store catalog categor(?:y|ie) collection app detail extension package model place hotel
    commit blob tree raw compare blame changeset rev revision src git diff release archive
    watch video channel playlist list track album artist episode show podcast recording movie game book author profile
    doi abs pii paper publication record dataset bitstream handle object work ipfs tx block
    image img photo media asset static upload thumb
  `)}s?\\b`,
  "i",
);

/** Services whose addresses are the key to a document, a call or a group, however short their ids are. */
export const SHARING_SERVICE = new RegExp(
  `^(?:[\\w-]+\\.)*${anyOf(`
    (?:docs|drive|photos|meet|calendar|script)\\.google\\.com/.*[\\w-]{12} forms\\.gle/. photos\\.app\\.goo\\.gl/.
    1drv\\.ms/. onedrive\\.live\\.com/.*\\? sharepoint\\.com/(?::|.*guestaccess) forms\\.(?:office|microsoft)\\.com/.
    teams\\.(?:microsoft|live)\\.com/(?:l|meet)/ zoom\\.us/(?:j|w|my|rec)/ webex\\.com/(?:meet/|.*j\\.php) meet\\.jit\\.si/. whereby\\.com/[^/]+$
    dropbox\\.com/(?:s|sh|scl|t|l|request)/ db\\.tt/. we\\.tl/. wetransfer\\.com/downloads/ mega\\.(?:co\\.)?nz/(?:file|folder|#)
    icloud\\.com/.*(?:#|\\w{16}) notion\\.(?:so|site|com)/.*[\\da-f]{32} figma\\.com/(?:file|design|board|proto)/ miro\\.com/app/board/
    canva\\.com/design/ airtable\\.com/(?:app|shr)\\w{10} quip\\.com/\\w{12} evernote\\.com/(?:shard|l)/ doodle\\.com/(?:poll|meeting|group-poll)/
    discord\\.gg/. chat\\.whatsapp\\.com/. (?:t|telegram)\\.me/(?:\\+|joinchat/) signal\\.group/.
  `)}`,
  "i",
);

import { anyOf } from "../../core/text/any-of.ts";
import { partsOf, type UrlParts } from "../../core/url/parts.ts";
import { looksSecret } from "../../core/url/secrets.ts";
import { parseWebUrl } from "../../core/url/url.ts";

const SEARCH_WORD = anyOf(String.raw`
  \w*(?<!re)search(?:es|results?)? serp find suchen? suchergebnis\w* recherche[rs]? chercher busca[r]? busqueda búsqueda buscador pesquisar? cerca ricerca
  zoeken? szukaj wyszukiwarka hledat hledani vyhledavani s[oö]k s[oø]g haku kereses cautare arama poisk cari tim-kiem sousuo kensaku
  поиск пошук 搜索 検索 검색 بحث
`);
const SEARCH_SEGMENT = new RegExp(
  String.raw`^(?:special:|site[-_])?${SEARCH_WORD}(?:[-_](?:results?|page|all))?(?:\.\w+)?$`,
  "i",
);
const SEARCH_PARAMETER = new RegExp(
  `^${anyOf(String.raw`
    q qs qt qry .*query.* (?!re).*search.* .*keywords? kw k s wd words? terms? text find such\w+ recherche busca\w* ricerca zoek\w* szukaj
  `)}$`,
  "i",
);

/** The first label of a host that people sign in to. */
const PERSONAL_HOST = new RegExp(
  `^${anyOf(`
    (?:web|e)?mail outlook owa inbox correo courrier posta poczta my mein myaccount accounts? login sso admin dashboard console
    intranet extranet (?:e|i|net|online|internet)-?bank(?:ing)? banking billing
  `)}\\d*\\.[^.]+\\.`,
);
const PERSONAL_SEGMENT = new RegExp(
  String.raw`^${anyOf(`
    (?:web)?mail mailbox inbox owa messages messaging conversations dms? ucp posteingang postfach messagerie correo
    (?:my|your)[-_]?(?:accounts?|orders|profile|page) my me accounts? (?:mein-?)?konto (?:mon-)?compte (?:mi-)?cuenta (?:minha-)?conta
    dashboard (?:wp-)?admin settings preferences notifications intranet
    statements? transactions (?:online-?|e-?)banking billing invoices? orders? cart checkout
  `)}(?:\.\w+)?$`,
  "i",
);
/** In segments. Deeper down, as in `/docs/api/settings`, such words are a page's subject. */
const PERSONAL_DEPTH = 2;

/** Why a page is not public, as far as its address alone can tell. */
export function privateKindOf(address: string): "secret" | "search" | "personal" | undefined {
  const url = parseWebUrl(address);
  if (!url) return undefined;
  if (looksSecret(address)) return "secret";
  const parts = partsOf(url);
  if (isSearch(url.hostname, parts)) return "search";
  const route = url.hash.includes("/") ? url.hash.split(/[#!/?]+/).slice(1, 2) : [];
  const first = [...parts.segments.slice(0, PERSONAL_DEPTH), ...route];
  const isPersonal = PERSONAL_HOST.test(url.hostname) || first.some((each) => PERSONAL_SEGMENT.test(each));
  return isPersonal ? "personal" : undefined;
}

function isSearch(host: string, { segments, parameters }: UrlParts): boolean {
  const worded = parameters.filter(
    ([name, value]) => name && !name.startsWith("utm_") && /\p{L}/u.test(value),
  );
  if (worded.some(([name, value]) => SEARCH_PARAMETER.test(name) || SEARCH_SEGMENT.test(value))) return true;
  const place = [host.split(".")[0], ...segments].findIndex((each) => SEARCH_SEGMENT.test(each));
  // With nothing after it, `/links/search.html` is a page about searching.
  return place >= 0 && (parameters.length > 0 || place < segments.length || place <= 1);
}

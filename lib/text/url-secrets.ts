import { ABSOLUTE_URL, parseWebUrl } from "./url.ts";

const SECRET_PARAMETER =
  /^(?:.*(?:token|secret|passw(?:or)?d|signature|credentials?|sess(?:ion)?[-_]?id|(?:api|access|auth|private)[-_]?key)|key|auth|authorization|session|sid|sig|jwt|otp|pwd|pass|ticket|x-(?:amz|goog)-.*)$/i;
/** With a small number or a plain word, these name a story, a bug report or an artist: `sid=988`, `key=eddy1000`. */
const PLAIN_NAME =
  /^(?:[Ss]id|SID|[Kk]ey|KEY|[Ss]ession|[Tt]icket)=(?![a-f\d]{7})(?:[A-Z]?[a-z_+-]{1,14})?\d{0,6}$/;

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

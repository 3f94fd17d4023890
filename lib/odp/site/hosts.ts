import { parseWebUrl } from "../../core/url/url.ts";

/** Curlie, DMOZ, and the two frozen copies of DMOZ. */
const DIRECTORY_HOSTS = ["curlie.org", "dmoz.org", "dmoztools.net", "dmoz-odp.org"].flatMap((host) => [
  host,
  `www.${host}`,
]);

/** The directory hosts as match patterns, for an extension's permissions and content scripts. */
export const DIRECTORY_PATTERNS = DIRECTORY_HOSTS.map((host) => `*://${host}/*`);

/** Whether a URL is on one of the directory's own hosts. No other subdomain is: forums hold anyone's text. */
export function isDirectoryUrl(address: string | undefined): boolean {
  const url = parseWebUrl(address ?? "");
  return url !== undefined && url.protocol !== "ftp:" && DIRECTORY_HOSTS.includes(url.hostname);
}

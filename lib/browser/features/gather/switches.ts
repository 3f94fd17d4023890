import { parseWebUrl } from "../../../core/url/url.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";

/** Where the user lets Clew gather unasked. Permissions cannot stand for this: other features ask for them too. */
export interface Switches {
  directories: boolean;
  everywhere: boolean;
  /** Hosts, as `hostOf` gives them. */
  sites: string[];
}

export type Switch = "directories" | "everywhere" | { site: string };

export const FIRST_SWITCHES: Switches = { directories: true, everywhere: false, sites: [] };

/** The host that a site's switch is named for, or "" if this is no web address. */
export function hostOf(address: string): string {
  const host = parseWebUrl(address)?.hostname.replace(/^www\.(?=.+\.)/, "") ?? "";
  return /^[\w-]+(?:\.[\w-]+)*$/.test(host) ? host : "";
}

/** The optional permissions that a switch needs. */
export function originsOf(which: Switch): string[] {
  if (which === "directories") return [];
  if (which === "everywhere") return ["*://*/*"];
  const isAddress = /^[\d.]+$/.test(which.site);
  return [`*://${which.site}/*`, ...(isAddress ? [] : [`*://www.${which.site}/*`])];
}

export function withSwitch(switches: Switches, which: Switch, isOn: boolean): Switches {
  if (typeof which === "string") return { ...switches, [which]: isOn };
  const others = switches.sites.filter((site) => site !== which.site);
  return { ...switches, sites: isOn ? [...others, which.site].sort() : others };
}

export function isOnAt({ directories, everywhere, sites }: Switches, url: string): boolean {
  return isDirectoryUrl(url) ? directories : everywhere || sites.includes(hostOf(url));
}

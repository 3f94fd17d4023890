import { siteOf } from "../../../core/url/site.ts";
import { readSetting, writeSetting } from "../../storage/user/settings.ts";

const EXCLUDED_SETTING = "gather:excluded";

/** The sites, as `siteOf` gives them, that Clew gathers neither from nor to, whatever the switches say. */
export function readExcluded(): Promise<string[]> {
  return readSetting<string[]>(EXCLUDED_SETTING, []);
}

export async function isExcluded(address: string): Promise<boolean> {
  return (await readExcluded()).includes(siteOf(address));
}

/** Takes a site or any address on it. Call it outside a transaction, and before removing what was gathered. */
export function excludeSite(site: string): Promise<void> {
  return changeExcluded((sites) => [...new Set([...sites, siteOf(site)])].sort());
}

export function readmitSite(site: string): Promise<void> {
  return changeExcluded((sites) => sites.filter((each) => each !== site));
}

async function changeExcluded(change: (sites: string[]) => string[]): Promise<void> {
  await navigator.locks.request(EXCLUDED_SETTING, async () =>
    writeSetting(EXCLUDED_SETTING, change(await readExcluded())),
  );
}

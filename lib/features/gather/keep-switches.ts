import browser from "webextension-polyfill";
import { DIRECTORY_PATTERNS } from "../../directory/hosts.ts";
import { readSetting, writeSetting } from "../../store/user-settings.ts";
import { FIRST_SWITCHES, originsOf, type Switch, type Switches, withSwitch } from "./switches.ts";

const SETTING = "gather";
const SCRIPT = { id: "gather", js: ["/content-scripts/gather.js"], excludeMatches: DIRECTORY_PATTERNS };

/** The switches as they hold now: one whose permission was withdrawn is off. */
export async function readSwitches(): Promise<Switches> {
  let switches = await readSetting(SETTING, FIRST_SWITCHES);
  for (const which of permittedBy(switches)) {
    if (!(await browser.permissions.contains({ origins: originsOf(which) }))) {
      switches = withSwitch(switches, which, false);
    }
  }
  return switches;
}

/** Stores the switches, changed or not, and has the content script run on just the sites that they name. */
export async function applySwitches(change = (switches: Switches): Switches => switches): Promise<void> {
  await navigator.locks.request(SETTING, async () => {
    await writeSetting(SETTING, change(await readSwitches()));
    const matches = permittedBy(await readSwitches()).flatMap(originsOf);
    const ids = [SCRIPT.id];
    const isRegistered = (await browser.scripting.getRegisteredContentScripts({ ids })).length > 0;
    if (matches.length === 0) {
      if (isRegistered) await browser.scripting.unregisterContentScripts({ ids });
    } else if (isRegistered) await browser.scripting.updateContentScripts([{ ...SCRIPT, matches }]);
    else await browser.scripting.registerContentScripts([{ ...SCRIPT, matches }]);
  });
}

export async function turnSwitch(which: Switch, isOn: boolean): Promise<Switches> {
  await applySwitches((switches) => withSwitch(switches, which, isOn));
  const origins = originsOf(which);
  if (origins.length > 0 && isOn) await startInOpenTabs(origins);
  // A permission that the browser's policy granted cannot be given back.
  else if (origins.length > 0) await browser.permissions.remove({ origins }).catch(() => {});
  return readSwitches();
}

/** An update ends the scripts of the tabs that are open. */
export async function resumeInOpenTabs(): Promise<void> {
  const origins = permittedBy(await readSwitches()).flatMap(originsOf);
  if (origins.length > 0) await startInOpenTabs(origins);
}

async function startInOpenTabs(origins: string[]): Promise<void> {
  for (const { id: tabId, incognito } of await browser.tabs.query({ url: origins, discarded: false })) {
    // Not awaited: a tab may be frozen or forbidden, and it is then gathered on its next visit.
    if (tabId && !incognito)
      browser.scripting.executeScript({ target: { tabId }, files: SCRIPT.js }).catch(() => {});
  }
}

/** The switches that are on and rest on an optional permission. */
function permittedBy({ everywhere, sites }: Switches): Switch[] {
  return [...(everywhere ? ["everywhere" as const] : []), ...sites.map((site) => ({ site }))];
}

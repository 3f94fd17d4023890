import browser from "webextension-polyfill";
import { DIRECTORY_PATTERNS } from "../../../odp/site/hosts.ts";
import { readSetting, writeSetting } from "../../storage/user/settings.ts";
import { FIRST_SWITCHES, originsOf, type Switch, type Switches, withSwitch } from "./switches.ts";

const SETTING = "gather";
const SCRIPT = { id: "gather", js: ["/content-scripts/gather.js"], excludeMatches: DIRECTORY_PATTERNS };

/** The user's choice, which only the user changes. */
export function readChosen(): Promise<Switches> {
  return readSetting(SETTING, FIRST_SWITCHES);
}

/** The switches as they hold now: one whose permission is missing counts as off until that is back. */
export async function readPermitted(): Promise<Switches> {
  let switches = await readChosen();
  for (const which of needingPermission(switches)) {
    if (!(await browser.permissions.contains({ origins: originsOf(which) }))) {
      switches = withSwitch(switches, which, false);
    }
  }
  return switches;
}

/** Has the content script run on just the sites that are chosen and permitted. */
export async function applySwitches(): Promise<void> {
  await navigator.locks.request(SETTING, async () => {
    const matches = needingPermission(await readPermitted()).flatMap(originsOf);
    const ids = [SCRIPT.id];
    const isRegistered = (await browser.scripting.getRegisteredContentScripts({ ids })).length > 0;
    if (matches.length === 0) {
      if (isRegistered) await browser.scripting.unregisterContentScripts({ ids });
    } else if (isRegistered) await browser.scripting.updateContentScripts([{ ...SCRIPT, matches }]);
    else await browser.scripting.registerContentScripts([{ ...SCRIPT, matches }]);
  });
}

export async function turnSwitch(which: Switch, isOn: boolean): Promise<void> {
  await navigator.locks.request(SETTING, async () =>
    writeSetting(SETTING, withSwitch(await readChosen(), which, isOn)),
  );
  await applySwitches();
  const origins = originsOf(which);
  if (origins.length > 0 && isOn) await startInOpenTabs(origins);
  // A permission that the browser's policy granted cannot be given back.
  else if (origins.length > 0) await browser.permissions.remove({ origins }).catch(() => {});
}

/** An update ends the scripts of the tabs that are open. */
export async function resumeInOpenTabs(): Promise<void> {
  const origins = needingPermission(await readPermitted()).flatMap(originsOf);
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
function needingPermission({ everywhere, sites }: Switches): Switch[] {
  return [...(everywhere ? ["everywhere" as const] : []), ...sites.map((site) => ({ site }))];
}

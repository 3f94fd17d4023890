import "./gather.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { ExcludedSites } from "./excluded-sites.tsx";
import { askSettings, type GatherSettings, setExcluded, setSwitch } from "./messages.ts";
import { SiteSwitches, Waiting } from "./site-switches.tsx";
import { originsOf, type Switch } from "./switches.ts";

const CHOICES = [
  [
    "directories",
    "On the directory's category pages",
    "Curlie and the copies of DMOZ. Never on the editors' pages.",
  ],
  [
    "everywhere",
    "On all other sites",
    "Only public pages that list links. Your browser asks for your permission first.",
  ],
] as const;

/** The switches that say where Clew gathers. `site` is a host to offer for the list of single sites. */
export function SwitchBoard({ site }: { site: string }): JSX.Element {
  const [{ settings, problem }, setState] = useState<{ settings?: GatherSettings; problem?: string }>({});
  const refresh = async (): Promise<void> => {
    const settings = await askSettings.send();
    setState((state) => ({ ...state, settings }));
  };
  const fail = (error: Error): void => setState((state) => ({ ...state, problem: error.message }));
  const showAfter = (change: Promise<void>): Promise<void> => {
    setState((state) => ({ ...state, problem: undefined }));
    return change.then(refresh).catch(fail);
  };
  const turn = (which: Switch, isOn: boolean): Promise<void> =>
    showAfter(isOn ? turnOn(which) : turnOff(which));

  useEffect(() => {
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    const show = (): void => void refresh().catch(fail);
    show();
    for (const event of events) event.addListener(show);
    return () => {
      for (const event of events) event.removeListener(show);
    };
  }, []);

  const switches = settings?.chosen;
  return (
    <section class="switch-board card" aria-busy={!switches && !problem}>
      <h2>Where Clew gathers</h2>
      {switches &&
        CHOICES.map(([name, label, hint]) => (
          <label key={name}>
            <input
              type="checkbox"
              name={name}
              checked={switches[name]}
              onChange={() => turn(name, !switches[name])}
            />
            <span>
              {label}
              <small class="muted">{hint}</small>
            </span>
          </label>
        ))}
      {switches?.everywhere && !settings?.permitted.everywhere && (
        <Waiting where="all other sites" allow={() => turn("everywhere", true)} />
      )}
      {settings && (
        <>
          <SiteSwitches key={site} settings={settings} offered={site} turn={turn} />
          <ExcludedSites
            sites={settings.excluded}
            exclude={(site, isExcluded) => showAfter(setExcluded.send({ site, isExcluded }))}
          />
        </>
      )}
      {problem && (
        <p class="notice warning" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

async function turnOn(which: Switch): Promise<void> {
  const origins = originsOf(which);
  // Browsers show the prompt only if it is asked for straight from the click, before any other `await`.
  if (origins.length > 0 && !(await browser.permissions.request({ origins }))) {
    throw new Error("The permission was not given, so Clew does not gather there.");
  }
  await setSwitch.send({ which, isOn: true });
}

/** With the permission for all sites, Chrome takes those for single sites away. It lets the same click ask again. */
async function turnOff(which: Switch): Promise<void> {
  await setSwitch.send({ which, isOn: false });
  if (which !== "everywhere") return;
  const { chosen, permitted } = await askSettings.send();
  const origins = chosen.sites
    .filter((site) => !permitted.sites.includes(site))
    .flatMap((site) => originsOf({ site }));
  // If the browser or the user says no, the sites are shown as waiting.
  if (origins.length > 0) await browser.permissions.request({ origins }).catch(() => false);
}

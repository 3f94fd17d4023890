import "./gather.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { askSwitches, setSwitch } from "./messages.ts";
import { SiteSwitches } from "./site-switches.tsx";
import { originsOf, type Switch, type Switches } from "./switches.ts";

const CHOICES = [
  [
    "directories",
    "On the directory's category pages",
    "Curlie and the copies of DMOZ. Never on the editors' pages.",
  ],
  [
    "everywhere",
    "On all other sites",
    "Only pages that list links. Your browser asks for your permission first.",
  ],
] as const;

/** The switches that say where Clew gathers. `site` is a host to offer for the list of single sites. */
export function SwitchBoard({ site }: { site: string }): JSX.Element {
  const [{ switches, problem }, setState] = useState<{ switches?: Switches; problem?: string }>({});
  const show = (reply: Promise<Switches>): Promise<void> =>
    reply.then(
      (switches) => setState({ switches }),
      (error: Error) => setState((state) => ({ ...state, problem: error.message })),
    );

  useEffect(() => {
    const refresh = (): void => void show(askSwitches.send());
    refresh();
    browser.permissions.onRemoved.addListener(refresh);
    return () => browser.permissions.onRemoved.removeListener(refresh);
  }, []);

  async function change(which: Switch, isOn: boolean): Promise<Switches> {
    const origins = isOn ? originsOf(which) : [];
    // Browsers show the prompt only if it is asked for straight from the click, before any other `await`.
    if (origins.length > 0 && !(await browser.permissions.request({ origins }))) {
      throw new Error("The permission was not given, so gathering stays off there.");
    }
    return setSwitch.send({ which, isOn });
  }
  const turn = (which: Switch, isOn: boolean): Promise<void> => show(change(which, isOn));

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
      {switches && <SiteSwitches key={site} sites={switches.sites} offered={site} turn={turn} />}
      {problem && (
        <p class="notice warning" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}

import type { JSX } from "preact";
import { isPrivateUrl } from "../../../core/url/private-hosts.ts";
import { siteOf } from "../../../core/url/site.ts";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import type { GatherSettings } from "./messages.ts";
import { SiteField } from "./site-field.tsx";
import type { Switch } from "./switches.ts";

interface Props {
  settings: GatherSettings;
  offered: string;
  turn(which: Switch, isOn: boolean): Promise<void>;
}

/** The single sites on which Clew gathers, and a field for one more. */
export function SiteSwitches({
  settings: { chosen, permitted, excluded },
  offered,
  turn,
}: Props): JSX.Element {
  const isExcluded = (host: string): boolean => excluded.includes(siteOf(host));

  function faultOf(host: string): string {
    if (isExcluded(host)) return `${siteOf(host)} is excluded. Remove it from the excluded sites first.`;
    if (isDirectoryUrl(host)) return "The directory has a switch of its own, above.";
    return isPrivateUrl(host) ? "Clew gathers nothing from private hosts." : "";
  }

  return (
    <>
      <h3>On single sites</h3>
      <ul>
        {chosen.sites.map((site) => (
          <li key={site} data-site={site}>
            <span>{site}</span>
            {isExcluded(site) && <span class="muted">Excluded</span>}
            {!isExcluded(site) && !permitted.sites.includes(site) && (
              <Waiting where={site} allow={() => turn({ site }, true)} />
            )}
            <button
              type="button"
              class="quiet"
              aria-label={`Turn off on ${site}`}
              onClick={() => turn({ site }, false)}
            >
              Turn off
            </button>
          </li>
        ))}
      </ul>
      <SiteField
        name="site"
        label="Site"
        action="Gather on this site"
        offered={offered}
        faultOf={faultOf}
        onSubmit={(site) => turn({ site }, true)}
      />
    </>
  );
}

/** Marks a switch that is on, but whose permission the browser no longer gives. */
export function Waiting({ where, allow }: { where: string; allow(): void }): JSX.Element {
  return (
    <span class="waiting-switch" data-waiting={where}>
      <span class="muted">Waiting for your permission</span>
      <button type="button" aria-label={`Allow on ${where}`} onClick={allow}>
        Allow
      </button>
    </span>
  );
}

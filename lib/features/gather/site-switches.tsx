import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isDirectoryUrl } from "../../directory/hosts.ts";
import { isPrivateUrl } from "../../text/private-hosts.ts";
import { hostOf, type Switch } from "./switches.ts";

interface Props {
  sites: string[];
  offered: string;
  turn(which: Switch, isOn: boolean): Promise<void>;
}

/** The single sites on which Clew gathers, and a field for one more. */
export function SiteSwitches({ sites, offered, turn }: Props): JSX.Element {
  const [typed, setTyped] = useState(offered);

  function add(event: Event): void {
    event.preventDefault();
    turn({ site: hostOf(typed) }, true).then(() => setTyped(""));
  }

  return (
    <>
      <h3>On single sites</h3>
      <ul>
        {sites.map((site) => (
          <li key={site} data-site={site}>
            {site}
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
      <form class="row" onSubmit={add}>
        <input
          type="text"
          name="site"
          aria-label="Site"
          placeholder="example.org"
          required
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          ref={(input) => input?.setCustomValidity(faultOf(typed))}
        />
        <button type="submit" class={offered && typed === offered ? "primary" : ""}>
          Gather on this site
        </button>
      </form>
    </>
  );
}

function faultOf(typed: string): string {
  if (!hostOf(typed)) return "Type a site's address, such as example.org.";
  if (isDirectoryUrl(typed)) return "The directory has a switch of its own, above.";
  return isPrivateUrl(typed) ? "Clew gathers nothing from private hosts." : "";
}

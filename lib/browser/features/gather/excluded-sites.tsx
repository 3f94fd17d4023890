import type { JSX } from "preact";
import { SiteField } from "./site-field.tsx";

interface Props {
  sites: string[];
  exclude(site: string, isExcluded: boolean): Promise<void>;
}

/** The sites that Clew leaves alone, and a field for one more. */
export function ExcludedSites({ sites, exclude }: Props): JSX.Element {
  return (
    <>
      <h3>
        Never on these sites
        <small class="muted">
          Clew gathers neither their pages nor links to them. This covers their subdomains.
        </small>
      </h3>
      <ul>
        {sites.map((site) => (
          <li key={site} data-excluded={site}>
            <span>{site}</span>
            <button
              type="button"
              class="quiet"
              aria-label={`Remove ${site} from the excluded sites`}
              onClick={() => exclude(site, false)}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      <SiteField
        name="excluded"
        label="Site to exclude"
        action="Exclude this site"
        onSubmit={(site) => exclude(site, true)}
      />
    </>
  );
}

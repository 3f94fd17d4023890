import type { JSX } from "preact";
import { isDirectoryUrl } from "../../../odp/site/hosts.ts";
import { ownPageUrl } from "../../runtime/own-page.ts";
import type { ActionProps } from "../../views/popup-action.ts";

/** The click that opened the popup lets Clew's page read this tab, so the tab's id is all that it needs. */
export function CheckLinksAction({ tab }: ActionProps): JSX.Element | null {
  if (!isDirectoryUrl(tab.url)) return null;
  return (
    <a class="button" href={ownPageUrl("queue", `tab/${tab.id}`)} target="_blank" rel="noopener">
      Check the links on this page
    </a>
  );
}

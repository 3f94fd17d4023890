import { useSingleClicks } from "../../views/use-single-clicks.ts";
import "./popup.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import icon from "../../../../assets/icons/48.png?inline";
import { parseWebUrl } from "../../../core/url/url.ts";
import { Credit } from "../../views/credit.tsx";
import { Icon } from "../../views/icon.tsx";
import { Listing } from "../../views/listing.tsx";
import type { PopupAction } from "../../views/popup-action.ts";
import { isTelling, ResultView } from "../../views/result-view.tsx";
import { usePrivateLinks } from "../../views/use-private-links.ts";
import { Caveat } from "./caveat.tsx";
import { useClick } from "./use-click.ts";

export function Popup({ actions }: { actions: PopupAction[] }): JSX.Element {
  const click = useClick();
  const { summary, result, listing, error } = click;
  useEffect(closeWithTab, []);
  useSingleClicks();
  usePrivateLinks(summary?.tab.incognito);
  const address = parseWebUrl(summary?.tab.url ?? "");

  return (
    <>
      <header>
        <img src={icon} width="18" height="18" alt="" />
        <h1>Clew</h1>
        <span class="host">{address?.hostname}</span>
        <a
          class="button icon"
          href="/options.html"
          target="_blank"
          rel="noopener"
          title="Open Clew's own page"
        >
          <Icon name="menu" />
        </a>
      </header>
      <main aria-busy={!error && listing === undefined}>
        <div class="findings" aria-live="polite">
          {!summary && !error && <div class="waiting">Reading the page…</div>}
          {result && isTelling(result) ? (
            <ResultView result={result} about="page">
              <Caveat click={click} isAlone={false} />
            </ResultView>
          ) : (
            <Caveat click={click} isAlone />
          )}
          {listing && <Listing listing={listing} />}
        </div>
        <div class="actions">
          {summary &&
            result &&
            address &&
            actions.map((View) => (
              <View
                key={View}
                tab={summary.tab}
                result={result}
                refresh={() => click.classifyAgain(summary)}
              />
            ))}
        </div>
      </main>
      <footer>
        <Credit />
      </footer>
    </>
  );
}

/** Chrome closes a popup when a tab comes to the front, but Firefox leaves it over that tab. */
function closeWithTab(): void {
  if (import.meta.env.FIREFOX) browser.tabs.onActivated.addListener(() => close());
}

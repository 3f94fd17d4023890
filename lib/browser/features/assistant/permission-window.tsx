import "./windows.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import browser from "webextension-polyfill";
import { parseWebUrl } from "../../../core/url/url.ts";
import { askToReadSites } from "../../reading/read-site.ts";
import { useReply } from "../../views/use-reply.ts";
import { answerPermission, permissionWindow } from "./messages.ts";

/** Browsers ask for a permission only on a click in one of the extension's own pages. */
export function PermissionWindow(): JSX.Element {
  const { value, error } = useReply(permissionWindow.subject, []);
  const isAnswered = useRef(false);
  const usual = useRef<HTMLButtonElement>(null);

  async function tell(isAllowed: boolean): Promise<void> {
    if (!value || isAnswered.current) return;
    isAnswered.current = true;
    // The form's tab may have closed meanwhile.
    await answerPermission
      .sendToTab(value.tabId, { url: value.url, isAllowed }, value.frameId)
      .catch(() => {});
  }

  useLayoutEffect(() => {
    usual.current?.focus();
    const refuse = (): Promise<void> => tell(false);
    addEventListener("pagehide", refuse);
    return () => removeEventListener("pagehide", refuse);
  }, [value]);

  if (!value) return <main class="permission-window">{error}</main>;
  const { url } = value;

  async function answer(asking: Promise<boolean> | false): Promise<void> {
    await tell(asking && (await asking.catch(() => false)));
    close();
  }

  return (
    <main class="permission-window" onKeyDown={({ key }) => key === "Escape" && answer(false)}>
      <h1>Let Clew read {parseWebUrl(url)?.hostname}?</h1>
      <p>
        Clew reads the site from its tab if you have it open, and otherwise fetches the page without cookies.
        Your browser will ask you to confirm.
      </p>
      <div class="row">
        <button ref={usual} type="button" class="primary" onClick={() => answer(askToReadSites([url]))}>
          Allow this site
        </button>
        <button type="button" onClick={() => answer(browser.permissions.request({ origins: ["*://*/*"] }))}>
          Allow all sites
        </button>
        <button type="button" class="quiet" onClick={() => answer(false)}>
          Cancel
        </button>
      </div>
    </main>
  );
}

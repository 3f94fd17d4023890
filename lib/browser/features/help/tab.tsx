import "./help.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useReply } from "../../views/use-reply.ts";
import { CONTENTS } from "./contents.ts";

/** The manual, offline. An address names a page and perhaps a heading: `#help/privacy/permissions`. */
function View({ detail }: { detail: string }): JSX.Element {
  const [wanted, anchor] = detail.split("/");
  const name = Object.hasOwn(CONTENTS, wanted) ? wanted : "using";
  const { value: html = "", error } = useReply(
    async () => (await fetch(`/help/${name}.html`)).text(),
    [name],
  );
  useEffect(() => {
    if (anchor) document.getElementById(anchor)?.scrollIntoView();
    else scrollTo(0, 0);
  }, [html, anchor]);

  return (
    <div class="help">
      <nav aria-label="Manual">
        {Object.entries(CONTENTS).map(([page, title]) => (
          <a key={page} href={routeTo("help", page)} aria-current={page === name ? "page" : undefined}>
            {title}
          </a>
        ))}
        <small class="muted">Clew {browser.runtime.getManifest().version}</small>
      </nav>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        // The build wrote this from Clew's own docs.
        <article dangerouslySetInnerHTML={{ __html: html }} />
      )}
    </div>
  );
}

export default { title: "Help", View } satisfies Tab;

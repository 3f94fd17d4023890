import "./help.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { useReply } from "../../views/use-reply.ts";
import { CONTENTS, headingId } from "./contents.ts";

interface HelpPage {
  name: string;
  html: string;
  sections: { id: string; title: string }[];
}

async function loadPage(name: string): Promise<HelpPage> {
  const html = await (await fetch(`/help/${name}.html`)).text();
  const headings = new DOMParser().parseFromString(html, "text/html").querySelectorAll("h3");
  const sections = Array.from(headings, ({ id, textContent }) => ({ id, title: textContent ?? "" }));
  return { name, html, sections };
}

/** The manual, offline. An address names a page and perhaps a heading: `#help/privacy/permissions`. */
function View({ detail }: { detail: string }): JSX.Element {
  const [wanted, anchor] = detail.split("/");
  const name = Object.hasOwn(CONTENTS, wanted) ? wanted : "using";
  const { value: page, error } = useReply(() => loadPage(name), [name]);
  useEffect(() => {
    if (anchor) document.getElementById(headingId(name, anchor))?.scrollIntoView();
    else scrollTo(0, 0);
  }, [page, anchor]);

  return (
    <div class="help">
      <Contents open={page} />
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        // The build wrote this from Clew's own docs.
        <article dangerouslySetInnerHTML={{ __html: page?.html ?? "" }} />
      )}
    </div>
  );
}

function Contents({ open }: { open?: HelpPage }): JSX.Element {
  return (
    <nav aria-label="Manual">
      <ul>
        {Object.entries(CONTENTS).map(([name, title]) => (
          <li key={name}>
            <a href={routeTo("help", name)} aria-current={name === open?.name ? "page" : undefined}>
              {title}
            </a>
            {name === open?.name && (
              <ul class="sections">
                {open.sections.map(({ id, title }) => (
                  <li key={id}>
                    <a href={`#${id}`}>{title}</a>
                  </li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
      <small class="muted">Clew {browser.runtime.getManifest().version}</small>
    </nav>
  );
}

export default { title: "Help", View } satisfies Tab;

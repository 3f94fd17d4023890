import "./tabbed-page.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { parseRoute, routeTo, type Tab } from "../runtime/own-page.ts";
import { Credit } from "./credit.tsx";
import { useSingleClicks } from "./use-single-clicks.ts";

/** Clew's own page. It shows the tab that the address names, or else the first. */
export function TabbedPage({ tabs }: { tabs: Record<string, Tab> }): JSX.Element {
  const route = parseRoute(useHash());
  const named = Object.entries(tabs).map(([name, tab]) => ({ ...tab, name }));
  const inBar = named.filter(({ isHidden }) => !isHidden);
  const shown = named.find(({ name }) => name === route.tab) ?? inBar[0];
  useEffect(() => {
    document.title = `${shown.title} – Clew`;
  }, [shown.title]);
  useSingleClicks();

  return (
    <div class="tabbed-page">
      <header>
        <img src="/icons/128.png" width="28" height="28" alt="" />
        <strong>Clew</strong>
        <nav aria-label="Clew">
          {inBar.map(({ name, title }) => (
            <a key={name} href={routeTo(name)} aria-current={name === shown.name ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1>{shown.title}</h1>
        <shown.View key={shown.name} detail={shown.name === route.tab ? route.detail : ""} />
      </main>
      <footer>
        <Credit />
        <a href={routeTo("help", "privacy")}>Privacy</a>
        <a href={routeTo("help", "credits")}>Credits</a>
        <a href={routeTo("help", "licences")}>Licences</a>
      </footer>
    </div>
  );
}

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return hash;
}

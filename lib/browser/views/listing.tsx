import type { JSX } from "preact";
import type { DatedListing } from "../../core/evidence/evidence.ts";
import { Breadcrumb } from "./breadcrumb.tsx";
import { CopyButton, CurlieLink } from "./category-buttons.tsx";

/** Where the editors put this page or its site, which need not be what the page is about. */
export function Listing({ listing: { key, isExact, paths, date } }: { listing: DatedListing }): JSX.Element {
  const parent = key.includes("/") ? "Its parent" : "Its site";
  return (
    <section class="listing">
      <h2>
        {isExact ? "This page" : `${parent}, ${key},`} is listed in <span class="date">as of {date}</span>
      </h2>
      {paths.map((path) => (
        <p class="path" key={path} data-listed-in={path}>
          <Breadcrumb path={path} />
          <CopyButton path={path} />
          <CurlieLink path={path} />
        </p>
      ))}
    </section>
  );
}

import type { JSX } from "preact";
import type { IndexStatus } from "./messages.ts";

export function IndexFacts({ status: { fileName, manifest } }: { status: IndexStatus }): JSX.Element {
  const bytes = Object.values(manifest.sections).reduce((sum, section) => sum + section.bytes, 0);
  return (
    <dl data-index={fileName ? "loaded" : "shipped"}>
      <dt>Index</dt>
      <dd>{fileName ? `Loaded from ${fileName}` : "The one shipped with Clew"}</dd>
      <dt>Directory as of</dt>
      <dd>{manifest.date}</dd>
      <dt>Categories</dt>
      <dd>{manifest.categories.toLocaleString("en")}</dd>
      <dt>Listings</dt>
      <dd>{manifest.listings.toLocaleString("en")}</dd>
      <dt>Size</dt>
      <dd>{(bytes / 1e6).toFixed(1)} MB</dd>
    </dl>
  );
}

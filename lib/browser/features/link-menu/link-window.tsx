import "../popup/popup.css";
import "./link-window.css";
import type { JSX } from "preact";
import { Credit } from "../../views/credit.tsx";
import { Listing } from "../../views/listing.tsx";
import { isTelling, ResultView } from "../../views/result-view.tsx";
import { usePrivateLinks } from "../../views/use-private-links.ts";
import { useReply } from "../../views/use-reply.ts";
import { type LinkResult, linkWindow } from "./messages.ts";

export function LinkWindow(): JSX.Element {
  const { value, error } = useReply(() => linkWindow.subject(), []);
  usePrivateLinks(value?.isPrivate);
  return (
    <>
      <header>
        <img src="/icons/48.png" width="18" height="18" alt="" />
        <h1>Clew</h1>
        <span class="host">{value?.url}</span>
      </header>
      <main aria-busy={!value && !error}>
        <div class="findings" aria-live="polite">
          {value && <Findings {...value} />}
          {!value && (
            <p class={error ? "caveat alone" : "waiting"}>{error ?? "Reading the link's context…"}</p>
          )}
        </div>
      </main>
      <footer>
        <Credit />
      </footer>
    </>
  );
}

function Findings({ result, contextPath, listing }: LinkResult): JSX.Element {
  return (
    <>
      {isTelling(result) ? (
        <ResultView result={result} about="link" />
      ) : (
        <p class="caveat alone">
          Not enough to go on: neither this link nor the words around it name a topic.
        </p>
      )}
      {listing && <Listing listing={listing} />}
      <section class="context-path">
        <h2>
          {contextPath.length > 0 ? "Its context, nearest first" : "Clew could not read the words around it."}
        </h2>
        <ol>
          {contextPath.map((phrase) => (
            <li key={phrase}>{phrase}</li>
          ))}
        </ol>
      </section>
    </>
  );
}

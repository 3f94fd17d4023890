import type { JSX } from "preact";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { SwitchBoard } from "./switch-board.tsx";

function Gathering({ detail }: { detail: string }): JSX.Element {
  return (
    <div class="gathering">
      <p>
        The words around a link say what it leads to. Clew gathers them as you browse, files the links in your{" "}
        <a href={routeTo("catalogue")}>catalogue</a>, and can then place a PDF, a video or a home page with no
        text. The toolbar button counts what a page gave. None of it leaves this browser.
      </p>
      <SwitchBoard site={detail} />
      <h2>What Clew never gathers</h2>
      <ul>
        <li>Anything in a private window, or on a private host such as an intranet or your router.</li>
        <li>Pages that show a password field, or that ask not to be indexed.</li>
        <li>
          Links that look secret, such as those to sign in, to reset a password or to a shared document.
        </li>
        <li>Menus, footers, share buttons and advertisements.</li>
      </ul>
      <h2>What Clew gathers only if you ask</h2>
      <p>
        Pages where you are signed in, search results, and any page that is not plainly public. To take one,
        press <b>Gather this page's links</b> in the popup.
      </p>
    </div>
  );
}

export default { title: "Gathering", View: Gathering } satisfies Tab;

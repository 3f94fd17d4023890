import type { JSX } from "preact";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { SwitchBoard } from "../gather/switch-board.tsx";
import { UpdateOffer } from "../index/update-offer.tsx";

/** A page on the web, since Clew's button does not read the extension's own pages. */
const PAGE_TO_TRY = "https://en.wikipedia.org/wiki/Beekeeping";

function Welcome(): JSX.Element {
  return (
    <div class="gathering">
      <p>
        Clew says where a page belongs in <strong>Curlie</strong>, the directory of the web that volunteer
        editors sort into categories. You may know it as the Open Directory or DMOZ. Clew works offline, and
        what it reads stays in this browser.
      </p>
      <h2>Try it</h2>
      <ol>
        <li>
          Open any website, such as{" "}
          <a href={PAGE_TO_TRY} target="_blank" rel="noreferrer">
            Wikipedia's page on beekeeping
          </a>
          .
        </li>
        <li>
          Click Clew's button there, or press <kbd>Alt+Shift+L</kbd>. If the button is not in the toolbar, pin
          it from the puzzle-piece menu.
        </li>
      </ol>
      <p>
        Clew can also <a href={routeTo("help", "collecting")}>sort your bookmarks</a> and{" "}
        <a href={routeTo("help", "editing")}>suggest categories on Curlie's forms</a>.
      </p>
      <h2>Bring it up to date</h2>
      <UpdateOffer />
      <h2>Clew also learns from links</h2>
      <p>
        <strong>Gathering is on for the directory's public category pages, and off everywhere else.</strong>{" "}
        When you visit one, Clew files its listings in your <a href={routeTo("catalogue")}>catalogue</a>,
        which stays in this browser. You can change that here, or later under{" "}
        <a href={routeTo("gather")}>Gathering</a>.
      </p>
      <SwitchBoard site="" />
    </div>
  );
}

export default { title: "Welcome", isHidden: true, View: Welcome } satisfies Tab;

import type { JSX } from "preact";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { SwitchBoard } from "../gather/switch-board.tsx";

function Welcome(): JSX.Element {
  return (
    <div class="gathering">
      <p>
        Clew says where a page belongs in the Open Directory. It works offline, and sends nothing anywhere.
      </p>
      <ul>
        <li>
          On any website, click Clew's button or press <kbd>Alt+Shift+L</kbd>. If the button is not in the
          toolbar, pin it from the puzzle-piece menu.
        </li>
        <li>Right-click a link to see where it belongs without opening it.</li>
        <li>On Curlie's suggestion and editing forms, Clew offers categories by itself.</li>
      </ul>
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

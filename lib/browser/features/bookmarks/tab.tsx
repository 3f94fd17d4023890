import "./bookmarks.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import type { Tab } from "../../runtime/own-page.ts";
import { ErrorNotice } from "../../views/error-notice.tsx";
import { askToUseBookmarks, mayUseBookmarks } from "./permission.ts";
import { Sorter } from "./sorter.tsx";

function View(): JSX.Element {
  const [isAllowed, setIsAllowed] = useState<boolean>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    const check = (): Promise<void> => mayUseBookmarks().then(setIsAllowed);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    for (const event of events) event.addListener(check);
    check();
    return () => {
      for (const event of events) event.removeListener(check);
    };
  }, []);

  async function ask(): Promise<void> {
    const isGranted = await askToUseBookmarks();
    setIsAllowed(isGranted);
    setError(isGranted ? undefined : "The browser did not let Clew use your bookmarks.");
  }

  return (
    <div class="bookmarks">
      {isAllowed && <Sorter />}
      {isAllowed === false && (
        <div class="card invitation">
          <h2>Tidy this browser's bookmarks</h2>
          <p>
            Clew can file loose bookmarks into your own folders, arrange a full folder by topic, and find
            duplicates and dead links. You see every change first, and can undo it. Your bookmarks are sorted
            on this computer.
          </p>
          <button type="button" class="primary" onClick={ask}>
            Let Clew use my bookmarks
          </button>
          <ErrorNotice error={error} />
        </div>
      )}
    </div>
  );
}

export default { title: "Bookmarks", View } satisfies Tab;

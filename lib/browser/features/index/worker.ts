import browser from "webextension-polyfill";
import { fitLoadedIndex, indexInUse, reopenIndex } from "../../storage/index/current-index.ts";
import {
  checkLoadedIndex,
  dropLoadedIndex,
  installShippedIndex,
  storeLoadedIndex,
} from "../../storage/index/install-index.ts";
import { askIndexStatus, loadIndexFile, loadProgress, returnToShipped } from "./messages.ts";

export default function register(): void {
  browser.runtime.onInstalled.addListener(installAndCheck);
  browser.runtime.onStartup.addListener(installAndCheck);

  askIndexStatus.handle(async () => {
    const { index, ...status } = await indexInUse();
    return { ...status, manifest: index.manifest };
  });
  loadIndexFile.handle(async ({ name, objectUrl }) => {
    const file = new File([await (await fetch(objectUrl)).blob()], name);
    // Loading goes on if the page has closed and nobody listens.
    await storeLoadedIndex(file, (share) => loadProgress.send(share).catch(() => {})).finally(reopenIndex);
  });
  returnToShipped.handle(() => dropLoadedIndex().finally(reopenIndex));
}

/** Failing is no harm: clicks are answered from the package. */
async function installAndCheck(): Promise<void> {
  await installShippedIndex().catch(console.warn);
  if (await checkLoadedIndex().catch(console.warn)) reopenIndex();
  await fitLoadedIndex().catch(console.warn);
}

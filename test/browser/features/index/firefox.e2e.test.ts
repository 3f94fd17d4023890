import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DOWNLOAD_URL } from "../../../../lib/odp/site/download.ts";
import { buildFrom } from "../../../support/building.ts";
import {
  loadedManifest,
  MIRROR,
  NEW_CATEGORY,
  NEW_CATEGORY_PAGE,
  newArchive,
  outcomeIn,
} from "../../../support/curlie-download.ts";
import { hasFirefox, startFirefox } from "../../../support/firefox.ts";
import { answer, localSite } from "../../../support/local-site.ts";

/** Firefox lets a test intercept no request of an extension, so its copy asks a port of the test's own. */
const downloadingFrom = (address) => (folder) => {
  for (const name of readdirSync(join(folder, "chunks"))) {
    const file = join(folder, "chunks", name);
    writeFileSync(file, readFileSync(file, "utf8").replace(DOWNLOAD_URL, address));
  }
};

test.runIf(hasFirefox)("in Firefox, Update from Curlie builds the same index as Node does", async () => {
  const archive = newArchive();
  const mirror = await localSite({ "/all.tar.gz": answer(200, {}, archive.bytes) });
  const location = `http://${MIRROR}:${mirror.port}/all.tar.gz`;
  const curlie = await localSite({ "/directory-dl": answer(302, { location }) });
  const clew = await startFirefox({
    loopbackNames: ["curlie.org", MIRROR],
    alter: downloadingFrom(`http://curlie.org:${curlie.port}/directory-dl`),
  });
  onTestFinished(() => clew.close());

  const tab = await clew.open("index");
  const origins = () => tab.evaluate("browser.permissions.getAll().then(({ origins }) => origins.sort())");
  const before = await origins();
  await clew.press(tab, ".update-button button");
  await tab.waitForSelector("[role=alert]");
  expect(mirror.paths()).toEqual([]);
  await clew.press(tab, ".update-progress .primary");
  expect(await outcomeIn(tab)).toMatch(/built a new index/);
  expect(await origins()).toEqual(before);
  expect(await loadedManifest(tab)).toEqual((await buildFrom([archive.path])).manifest);

  const { paths } = await clew.click(await clew.visit("https://diary.example/", NEW_CATEGORY_PAGE));
  expect(paths[0]).toBe(NEW_CATEGORY);
});

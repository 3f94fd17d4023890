import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadIndex } from "../../../../lib/node/files/index-folder.ts";
import { curlieFolder, LISTINGS, scratchFolder } from "../../../support/building.ts";
import { startChromium } from "../../../support/chromium.ts";
import { runClew } from "../../../support/command.ts";
import { packCurlie } from "../../../support/dumps.ts";
import { localSite } from "../../../support/local-site.ts";
import { html } from "../../../support/pages.ts";
import { pathsIn, textOf } from "../../../support/views.ts";

const NEW_CATEGORY = "Recreation/Hobbies_of_2026/Zorbling";

test("from a Curlie archive, through a crawl, to a popup that names a category of that archive alone", async () => {
  expect((await loadIndex()).tree.find(NEW_CATEGORY)).toBeUndefined();
  // The archive says nothing of these words, so only the crawl can connect them with the category.
  const site = await localSite({
    "/": html("Moss terrarium", "<h1>Terrarium care</h1>Springtails, moss and misting in a glass jar."),
  });
  const archive = packCurlie(
    curlieFolder([...LISTINGS, [NEW_CATEGORY, site.origin, "Zorb Corner", "News and pictures."]]),
  );
  const [crawled, built] = [scratchFolder(), scratchFolder()];
  const crawl = await runClew(
    "crawl",
    archive,
    "--only",
    NEW_CATEGORY,
    "--out",
    crawled,
    "--allow-private",
    "--delay",
    "0",
  );
  expect(crawl.stdout).toMatch(/^alive +1 +100/);
  expect((await runClew("build", archive, crawled, "--out", built)).status).toBe(0);

  const clew = await startChromium();
  onTestFinished(() => clew.close());
  const indexTab = await clew.open("index");
  await (await indexTab.waitForSelector("input[type=file]")).uploadFile(join(built, "index.clew"));
  await indexTab.waitForSelector("[data-index=loaded]");

  const text =
    "<p>How I keep the moss in my terrarium green: a closed jar, some springtails and misting once a week.";
  const popup = await clew.click(
    await clew.visit("https://diary.example/jar", html("My first terrarium", text)),
  );
  expect((await pathsIn(popup))[0]).toBe(NEW_CATEGORY);
  expect(await textOf(popup)).toMatch(/Zorbling.*terrarium/s);
}, 900_000);

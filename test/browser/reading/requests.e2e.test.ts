import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { describe, expect, onTestFinished, test } from "vitest";
import { startChromium } from "../../support/chromium.ts";
import { hasFirefox, startFirefox } from "../../support/firefox.ts";
import { answer, localSite } from "../../support/local-site.ts";
import { BEES } from "../../support/pages.ts";

// Real connections, since interception would hide what the browser itself does. Every server is the test's own.
const OPTIONS = {
  // With every site allowed, nothing but Clew keeps a request from the private one.
  grant: ["*://*/*"],
  loopbackNames: ["club.site.example", "new.example", "localhost", "127.0.0.1"],
};

async function untrustedPort() {
  const pem = readFileSync("test/fixtures/untrusted-site.pem");
  const server = createServer({ key: pem, cert: pem }, (_, response) => response.end(BEES));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

async function readInQueue(clew, urls) {
  const page = await clew.open("queue");
  await page.$eval(
    "textarea",
    (field, text) => {
      field.value = text;
      field.dispatchEvent(new Event("input"));
      field.form.requestSubmit();
      // The sites are allowed already, and Firefox takes no click of a test's for the user's.
      (globalThis.browser ?? chrome).permissions.request = chrome.permissions.request = (_, done) =>
        done?.(true) ?? true;
    },
    urls.join("\n"),
  );
  await page.waitForFunction(() => document.body.textContent.includes("All checked"));
  await page.$$eval("button", (all) => all.find((each) => each.textContent === "Read these sites").click());
  await page.waitForFunction(
    (count) => document.querySelectorAll("tr [title]").length === count,
    {},
    urls.length,
  );
  await page.select(".workbench select", "Number");
  return page.$$eval("tr [title]", (all) => all.map(({ title }) => title));
}

describe.each([
  ["Chromium", startChromium, true],
  ["Firefox", startFirefox, hasFirefox],
])("in %s", (_, start, isInstalled) => {
  test.runIf(isInstalled)(
    "no redirect reaches a private host, and only a site that is gone is dead",
    async () => {
      const [site, inside, closed] = [
        await localSite(),
        await localSite({ "/secret": BEES }),
        await localSite(),
      ];
      const untrusted = await untrustedPort();
      const at = (port, path = "/") => `http://club.site.example:${port}${path}`;
      const redirect = (location) => answer(301, { location });
      Object.assign(site.routes, {
        "/inside": redirect(`http://localhost:${inside.port}/secret`),
        "/by-number": redirect(`${inside.origin}/secret`),
        "/twice": redirect(`http://new.example:${site.port}/inside`),
        "/away": redirect(`http://new.example:${site.port}/bees`),
        "/books": redirect(Buffer.from("/bücher").toString("latin1")),
        "/secure": redirect(`https://club.site.example:${untrusted}/`),
        "/cut": (response) => response.destroy(),
        "/bees": BEES,
        "/b%C3%BCcher": BEES,
      });
      const expected = {
        [at(site.port, "/inside")]: /^Could not check: .*private/,
        [at(site.port, "/by-number")]: /^Could not check: .*private/,
        [at(site.port, "/twice")]: /^Could not check: .*private/,
        [at(site.port, "/away")]: /^Moved: .*new\.example:\d+\/bees/,
        [at(site.port, "/books#/new")]: /^The site was read/,
        [at(site.port, "/secure")]: /^Could not check: .*certificate/,
        [`https://club.site.example:${untrusted}/`]: /^Could not check: .*certificate/,
        [at(site.port, "/cut")]: /^Could not check: the connection failed/,
        [at(closed.port)]: /^Dead: .*refuses/,
        [`http://nowhere.example:${site.port}/`]: /^Dead: .*name/,
      };
      const clew = await start(OPTIONS);
      onTestFinished(() => clew.close());
      for (const port of [site.port, inside.port, closed.port, untrusted]) clew.web.letThrough(port);
      closed.close();

      const messages = await readInQueue(clew, Object.keys(expected));
      expect(messages).toEqual(Object.values(expected).map((pattern) => expect.stringMatching(pattern)));
      expect(inside.paths()).toEqual([]);

      // The user's own visit takes the same redirect, which also shows that the private server can be reached.
      await (await clew.newTab()).goto(at(site.port, "/inside"));
      expect(inside.paths()).toContain("/secret");
    },
  );
});

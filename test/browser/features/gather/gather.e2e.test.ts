import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MOST_LINKS_OF_PAGE } from "../../../../lib/catalogue/links/gathered-page.ts";
import { CHESS_LINKS, directoryPage, linksPage } from "../../../core/theseus/pages.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { badgeOf, gatherEverywhere, readCatalogue, storedSwitches } from "../../../support/gathering.ts";
import { sendFrom } from "../../../support/messages.ts";
import { accessibilityFaults, pathsIn, textOf } from "../../../support/views.ts";

const CHESS = /^Games\/Board_Games/;
const BARE_PAGE = '<body><img src="data:,">';
const ARTICLE = `Chess is played by two people on a board of sixty-four squares. Each side begins with eight pawns, two
  rooks, two knights, two bishops, a queen and a king. Good players develop their pieces early, fight for the centre and
  castle before they attack. In the endgame the king comes out, and a single passed pawn often decides who wins. Clubs
  meet weekly in most towns, where beginners study famous games, solve puzzles and enter friendly tournaments.`;
let clew: ChromiumSession;

const keysWith = async (part: string) =>
  (await readCatalogue(clew)).map(({ key }) => key).filter((key) => key.includes(part));

async function pressGather(page: Page) {
  const popup = await clew.click(page);
  await popup.locator("[data-action=gather]").click();
  await popup.waitForSelector("[data-gathered]");
  const status = await textOf(popup, "[data-gathered]");
  await popup.close();
  return status;
}

/** Waits until a page that is opened later has been gathered, by when those before it would have been. */
async function settle() {
  const page = await clew.visit(
    "https://curlie.org/en/Arts",
    directoryPage("Arts", [["https://last.org/", "Last", ""]]),
  );
  await expect.poll(() => badgeOf(clew, page)).toBe("1");
}

describe("as installed", () => {
  beforeAll(async () => {
    clew = await startChromium();
  });
  afterAll(() => clew.close());

  test("a first-run page says where gathering is on", async () => {
    const welcome = await clew.opened("#welcome");
    await welcome.waitForSelector("[name=directories]:checked");
    await welcome.waitForSelector("[name=everywhere]:not(:checked)");
    expect(await textOf(welcome)).toContain("Gathering is on for the directory's public category pages");
    expect(await accessibilityFaults(welcome)).toEqual([]);
  });

  test("after a directory page and a restart, a listing with no text has its category and its context", async () => {
    const category = "Recreation/Pets/Axolotl_Keeping";
    const listings = directoryPage(category, [
      ["https://www.gills.org/", "Gills and Frills", "Care sheets."],
      ["https://tanks.org/", "Tanks", "Photographs."],
    ]);
    const page = await clew.visit(`https://curlie.org/en/${category}`, listings);
    await expect.poll(() => badgeOf(clew, page)).toBe("2");
    await clew.restart();

    const popup = await clew.click(await clew.visit("https://www.gills.org/", BARE_PAGE));
    expect((await pathsIn(popup))[0]).toBe(category);
    expect(await textOf(popup, ".answer")).toContain("Linked as ‘Gills and Frills’ on curlie.org.");
    expect(await readCatalogue(clew, "ownCategories")).toEqual([{ path: category }]);
  });

  test("a listing that was seen replaces the index's older one", async () => {
    const listedIn = async () => {
      const popup = await clew.click(await clew.visit("https://www.python.org/", BARE_PAGE));
      return popup.$$eval("[data-listed-in]", (all) =>
        all.map((each) => each.getAttribute("data-listed-in")),
      );
    };
    expect((await listedIn()).join()).toContain("Computers/");
    const page = await clew.visit(
      "https://curlie.org/en/Science",
      directoryPage("Science", [["http://python.org", "Python", ""]]),
    );
    await expect.poll(() => badgeOf(clew, page)).toBe("1");
    expect(await listedIn()).toEqual(["Science"]);
  });

  test("editors' pages and other sites are left alone", async () => {
    await clew.visit("https://curlie.org/editors/editcat?cat=Games", linksPage("unreviewed"));
    await clew.visit("https://ann.org/links", linksPage("unasked"));
    await settle();
    expect([...(await keysWith("unreviewed")), ...(await keysWith("unasked"))]).toEqual([]);
  });

  test("the popup gathers one page, even with a worker that has just started, and a PDF then has a category", async () => {
    const page = await clew.visit("https://bob.org/links", linksPage("pressed"));
    await clew.stopWorker();
    expect(await pressGather(page)).toContain("Gathered 6 links");
    expect(await badgeOf(clew, page)).toBe("6");
    const pdf = await clew.visit("https://pressed5.example.org/", {
      body: "%PDF-1.4",
      contentType: "application/pdf",
    });
    const popup = await clew.click(pdf);
    expect((await pathsIn(popup))[0]).toMatch(CHESS);
    expect(await textOf(popup, ".answer")).toContain(
      "Linked as ‘PDF’, near ‘Chess openings and endgames’, on bob.org.",
    );
  });

  test("the popup says why it will not gather a page", async () => {
    const page = await clew.visit(
      "https://bank.org/",
      linksPage("bank", { extra: `<input type="password"><p>${ARTICLE}</p>` }),
    );
    expect(await pressGather(page)).toContain("password field");
    expect(await keysWith("bank")).toEqual([]);
  });

  test("the directory's switch turns it off", async () => {
    const settings = await clew.open("gather");
    await settings.locator("[name=directories]").click();
    await expect.poll(() => storedSwitches(clew)).toMatchObject({ directories: false });
    const page = await clew.visit(
      "https://curlie.org/en/Home",
      directoryPage("Home", [["https://off.org/", "Off", "A home"]]),
    );
    await clew.click(page);
    expect(await sendFrom(clew, page, "gather:standing", page.url())).toEqual("off");
    expect(await keysWith("off.org")).toEqual([]);
    expect(await accessibilityFaults(settings)).toEqual([]);

    await settings.bringToFront();
    await settings.locator("[name=directories]").click();
    await expect.poll(() => storedSwitches(clew)).toMatchObject({ directories: true });
  });
});

describe("with permission for all sites", () => {
  beforeAll(async () => {
    clew = await startChromium({ grant: ["*://*/*"] });
  });
  afterAll(() => clew.close());

  test("the permission alone gathers nothing; a site's switch starts with its open tabs, and only those", async () => {
    const open = await clew.visit("https://www.ann.org/links", linksPage("ann"));
    await clew.visit("https://bob.org/links", linksPage("bob"));
    await settle();
    expect(await keysWith("example.org")).toEqual([]);

    const settings = await clew.open("gather/ann.org");
    await settings.locator("[name=site] + button").click();
    await expect.poll(() => badgeOf(clew, open)).toBe("6");
    await clew.visit("https://bob.org/links");
    const later = await clew.visit("https://ann.org/more", linksPage("more"));
    await expect.poll(() => badgeOf(clew, later)).toBe("6");
    expect(await keysWith("bob")).toEqual([]);
  });
});

describe("turned on for all sites", () => {
  beforeAll(async () => {
    clew = await startChromium({ grant: ["*://*/*"] });
    await gatherEverywhere(clew);
  });
  afterAll(() => clew.close());

  test("it skips private hosts, noindex, password fields and pages that list no links", async () => {
    await clew.visit("http://wiki.corp/", linksPage("skipped-host"));
    await clew.visit(
      "https://a.org/",
      linksPage("skipped-noindex", { extra: '<meta name="robots" content="noindex">' }),
    );
    await clew.visit("https://b.org/", linksPage("skipped-password", { extra: '<input type="password">' }));
    await clew.visit("https://c.org/", linksPage("skipped-few", { anchors: ["Chess", "Poker"] }));
    await clew.visit("https://d.org/?page=1&token=secret", linksPage("skipped-token"));
    const extra =
      '<style>form { display: none }</style><form><input type="password"></form><a href="http://nas.local/">skipped</a><p><a href="https://d.net/?token=secret">skipped</a>';
    const page = await clew.visit("https://d.org/?page=2", linksPage("taken", { extra }));
    await expect.poll(() => badgeOf(clew, page)).toBe("6");
    await settle();
    expect(JSON.stringify(await readCatalogue(clew))).not.toMatch(/skipped|secret/);
  });

  test("links added after load are gathered, and a second visit replaces the first", async () => {
    const page = await clew.visit("https://e.org/", linksPage("visit"));
    await expect.poll(() => badgeOf(clew, page)).toBe("6");
    await page.$eval("ul", (list) =>
      list.insertAdjacentHTML("beforeend", '<li><a href="https://visit-late.org/">Late</a>'),
    );
    await expect.poll(() => keysWith("visit")).toHaveLength(7);

    await clew.visit("https://e.org/", linksPage("visit", { anchors: CHESS_LINKS.slice(0, 2) }));
    await expect.poll(() => keysWith("visit")).toHaveLength(2);
    const rows = (await readCatalogue(clew)).filter(({ key }) => key.includes("visit"));
    expect(rows.map(({ contexts }) => contexts.length)).toEqual([1, 1]);
  });

  test("an error page leaves the last visit alone, and a page that lost its links takes them back", async () => {
    await clew.visit("https://f.org/", linksPage("lost"));
    await expect.poll(() => keysWith("lost")).toHaveLength(6);
    await clew.visit("https://f.org/", { status: 503, body: linksPage("outage") });
    await settle();
    expect([(await keysWith("lost")).length, await keysWith("outage")]).toEqual([6, []]);
    await clew.visit("https://f.org/", `<title>Ann on chess</title><p>${ARTICLE}`);
    await expect.poll(() => keysWith("lost")).toEqual([]);
  });

  test("a content script speaks only for its own site, and cannot read or turn the switches", async () => {
    const page = await clew.visit("https://g.org/", "<p>No links.");
    const links = [{ url: "https://planted.org/", contextPath: ["Chess"] }];
    const offer = (url: string) =>
      sendFrom(clew, page, "gather:offer", { url, page: { links, category: "Arts", truncated: false } });
    expect(await sendFrom(clew, page, "gather:standing", "https://e.org/")).toEqual("off");
    await offer("https://curlie.org/en/Arts");
    expect(await keysWith("planted")).toEqual([]);
    for (const type of ["gather:switches", "gather:set", "gather:exclude", "gather:tab", "link:subject"]) {
      await expect(sendFrom(clew, page, type, {})).rejects.toThrow("may not send");
    }

    expect(await offer("https://g.org/")).toEqual({ count: 1, truncated: false });
    const { contexts } = (await readCatalogue(clew)).find(({ key }) => key === "planted.org");
    expect(contexts[0].listedIn).toBeUndefined();
  });

  test("the last links of a long page are placed at full depth in the end", async () => {
    const anchors = Array.from({ length: 230 }, () => "Chess openings and gambits");
    await pressGather(await clew.visit("https://many.org/", linksPage("deep", { anchors })));
    const last = async () => (await readCatalogue(clew)).find(({ key }) => key === "deep229.example.org");
    await expect
      .poll(async () => JSON.stringify((await last())?.contexts[0].chances), { timeout: 90_000 })
      .toContain("Games/Board_Games/");
  });

  test("a page past the limit gives its first links, and the button says so", async () => {
    const listings = Array.from({ length: MOST_LINKS_OF_PAGE + 1 }, (_, n) => [
      `https://long${n}.org/`,
      "Site",
      "",
    ]);
    const page = await clew.visit("https://curlie.org/en/Games", directoryPage("Games", listings));
    await expect.poll(() => badgeOf(clew, page), { timeout: 90_000 }).toBe(String(MOST_LINKS_OF_PAGE));
    expect(await badgeOf(clew, page, "getTitle")).toContain("the first 2,000 links");
    await clew.visit("https://curlie.org/en/Games", directoryPage("Games", []));
    await expect.poll(() => keysWith("long")).toEqual([]);
  });

  test("a link's menu gives its category from its context, and neither opens nor stores it", async () => {
    const html =
      '<title>Ann</title><nav><h2>Chess openings</h2><a href="/go?to=/7">Sicilian gambit</a></nav>';
    const page = await clew.visit("https://menu.org/", html);
    await clew.chooseMenuItem(page, { menuItemId: "link-category", linkUrl: "https://menu.org/go?to=/7" });
    const view = await clew.opened("link.html");
    await view.waitForSelector("main[aria-busy=false]");
    expect((await pathsIn(view))[0]).toMatch(CHESS);
    expect(await textOf(view, ".context-path ol")).toBe("Sicilian gambitChess openingsAnn");
    expect(await accessibilityFaults(view)).toEqual([]);
    expect(clew.web.requests.filter(({ url }) => url.includes("/go?"))).toEqual([]);
    expect(await keysWith("menu.org")).toEqual([]);
    await view.close();
  });
});

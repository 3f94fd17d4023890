import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { PoliteClient } from "../../../lib/node/crawl/polite-client.ts";
import { isAllowed, parseRobots, ROBOTS_BYTES } from "../../../lib/node/crawl/robots.ts";
import { DEFAULT_SETTINGS } from "../../../lib/node/crawl/settings.ts";
import { answer, localSite } from "../../support/local-site.ts";
import { crawl, PAGE } from "./crawling.ts";

const robotsOf = (text) => parseRobots(Buffer.from(text), "Clew/1 (checks)");
const allows = (text, path) => isAllowed(robotsOf(text), new URL(`http://bees.example${path}`));
const ALL = "User-agent: *\n";
const CLOSED = `${ALL}Disallow: /`;

test.each([
  ["/%7Eann/", "/~ann/", "/ann/"],
  ["/~bob/", "/%7ebob/", "/~Bob/"],
  ["/bücher", "/b%c3%bccher", "/bucher"],
  ["/voilà", "/voilà", "/voilé"],
  ["/%E3%83%84", "/ツ", "/シ"],
  ["/%62%61%7A", "/baz", "/%2562az"],
  ["/a%2Fb", "/a%2fb", "/a/b"],
  ["/go?to=https://foo.bar", "/go?to=https%3A%2F%2Ffoo.bar", "/go"],
  ["/file-%2A.html", "/file-*.html", "/file-a.html"],
  ["/foo-%24", "/foo-$", "/foo-"],
  ["/a$b", "/a$b", "/a"],
  ["/*?a[]=it's", "/list?a[]=it's", "/list?a=it's"],
  ["/*?", "/list?", "/list#a?"],
  ["*.gif$", "/a.gif/b.gif", "/a.gif?big"],
  ["/$", "/", "/a"],
  ["/a # and a comment", "/a", "/b"],
])("Disallow: %s forbids %s, and not %s", (pattern, forbidden, allowed) => {
  const text = `${ALL}Disallow: ${pattern}`;
  expect([allows(text, forbidden), allows(text, allowed)]).toEqual([false, true]);
});

test.each([
  [
    "a sitemap within a group",
    `${ALL}Sitemap: http://bees.example/map.xml\nUser-agent: other\nDisallow: /`,
    false,
  ],
  ["a delay within a group", `${ALL}Crawl-delay: 1\n\nUser-agent: other\nDisallow: /`, false],
  ["a group that an empty rule ends", `${ALL}Disallow:\nUser-agent: other\nDisallow: /`, true],
  ["two groups of one name", "User-agent: clew\nDisallow: /page\nUser-agent: CLEW/2\nDisallow: /b", false],
  ["an empty group of its own", `${CLOSED}\nUser-agent: clew`, true],
  ["a name that only starts alike", "User-agent: clewless\nDisallow: /", true],
  ["a rule before any group", `Disallow: /\n${ALL}Disallow: /b`, true],
  ["a longer Allow", `${CLOSED}\nAllow: /pa`, true],
  ["a longer Disallow", `${ALL}Allow: /pa\nDisallow: /pag`, false],
  ["an Allow as long as the Disallow", `${ALL}Disallow: /%70age\nAllow: /page`, true],
  ["a byte-order mark, spaces and old line ends", "\ufeffUSER-AGENT : *\r\tdisallow\t:/ \r", false],
])("%s", (_, text, expected) => expect(allows(text, "/page")).toBe(expected));

test("robots.txt itself is always allowed", () => expect(allows(CLOSED, "/robots.txt")).toBe(true));

test("a delay for another crawler is not taken up", () => {
  expect(robotsOf(`${ALL}Crawl-delay: 2\nUser-agent: rude\nCrawl-delay: 50`).delaySeconds).toBe(2);
});

test("wildcards match as a regular expression does", () => {
  const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
  fc.assert(
    fc.property(word("a", "b", "*"), fc.constantFrom("", "$"), word("a", "b"), (pattern, end, path) => {
      const expression = new RegExp(`^${pattern.replaceAll("*", ".*")}${end}`);
      expect(allows(`${ALL}Disallow: /${pattern}${end}`, `/${path}`)).toBe(!expression.test(path));
    }),
    { seed: 7, numRuns: 2000 },
  );
});

describe("fetching robots.txt", () => {
  const outcomeWith = async (robots, routes = {}) => {
    const site = await localSite({ "/robots.txt": robots, "/page": PAGE, ...routes });
    const { outcomes } = await crawl([`${site.origin}/page`]);
    expect(site.paths().includes("/page")).toBe(outcomes[0] === "alive");
    return outcomes[0];
  };

  test.each([
    [401, "alive"],
    [403, "alive"],
    [410, "alive"],
    [429, "unchecked"],
    [500, "unchecked"],
  ])("with status %i the site is %s", async (status, outcome) => {
    expect(await outcomeWith(answer(status, {}, CLOSED))).toBe(outcome);
  });

  test("a broken connection allows nothing", async () => {
    expect(await outcomeWith((response) => response.destroy())).toBe("unchecked");
  });

  test("five redirects are followed, to another site too, and the rules are the first site's", async () => {
    const other = await localSite({ "/rules": answer(200, {}, CLOSED) });
    const to = (location) => answer(301, { location });
    const routes = { "/1": to("/2"), "/2": to("/3"), "/3": to("/4"), "/4": to(`${other.origin}/rules`) };
    expect(await outcomeWith(to("/1"), routes)).toBe("disallowed");
  });

  test("endless redirects count as no file", async () => {
    expect(await outcomeWith(answer(302, { location: "/robots.txt" }))).toBe("alive");
  });

  test("a redirect to a dead server does not make the site dead", async () => {
    const gone = await localSite();
    const redirect = (response) => {
      gone.close();
      response.writeHead(302, { location: gone.origin }).end();
    };
    expect(await outcomeWith(redirect)).toBe("unchecked");
  });

  test("500 KiB are read, without the rule that the limit cuts", async () => {
    const end = "\nDisallow: /page\nAllow: /page";
    const text = `${ALL.padEnd(ROBOTS_BYTES - end.length, "#")}${end}-two\nAllow: /page\n`;
    expect(await outcomeWith(answer(200, {}, text))).toBe("disallowed");
  });

  test("it is read again after a day", async ({ onTestFinished }) => {
    const site = await localSite({ "/page": PAGE });
    const client = new PoliteClient({ ...DEFAULT_SETTINGS, delay: 0, allowPrivate: true });
    const page = new URL("/page", site.origin);
    await client.get(page, 0);
    site.routes["/robots.txt"] = answer(200, {}, CLOSED);
    const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 25 * 3600 * 1000);
    onTestFinished(() => clock.mockRestore());
    await vi.waitFor(() => expect(client.get(page, 0)).rejects.toThrow(/robots.txt forbids/));
  });
});

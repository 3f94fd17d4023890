import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { request } from "../../../lib/node/crawl/request.ts";
import { DEFAULT_SETTINGS } from "../../../lib/node/crawl/settings.ts";
import { scratchFolder } from "../../support/building.ts";
import { answer, localSite } from "../../support/local-site.ts";
import { crawl, HTML, PAGE } from "./crawling.ts";

test("a site with a bad certificate is not checked, and no page of it is kept", async ({
  onTestFinished,
}) => {
  const cwd = scratchFolder();
  const selfSigned = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert";
  execFileSync("openssl", selfSigned.split(" "), { cwd, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
  const server = createServer({ key, cert }, (_, response) => response.writeHead(200, HTML).end(PAGE));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const secure = `https://127.0.0.1:${server.address().port}/`;
  const plain = await localSite({ "/": answer(301, { location: secure }) });

  const { out, visits } = await crawl([secure, plain.origin]);
  const unchecked = {
    outcome: "unchecked",
    detail: expect.stringMatching(/^Could not check: .*certificate/),
  };
  expect(visits).toMatchObject([unchecked, unchecked]);
  expect(readFileSync(join(out, "pages-1-of-1.jsonl.gz"))).toHaveLength(0);
});

test.each([
  ["utf8", "/b%C3%BCcher"],
  ["latin1", "/b%FCcher"],
])("a redirect to /bücher in raw %s leads to %s", async (encoding, path) => {
  const head = "HTTP/1.1 301 Moved\r\nLocation: /bücher\r\nContent-Length: 0\r\n\r\n";
  const site = await localSite({ "/old": ({ socket }) => socket.end(head, encoding), [path]: PAGE });
  const { visits } = await crawl([`${site.origin}/old`]);
  expect(visits).toMatchObject([{ outcome: "alive", finalUrl: site.origin + path }]);
});

test("a redirect with a doubled Location and long headers is followed", async () => {
  const headers = { location: ["/new", "/new"], "content-security-policy": "a".repeat(30_000) };
  const site = await localSite({ "/old": answer(301, headers), "/new": PAGE });
  expect((await crawl([`${site.origin}/old`])).outcomes).toEqual(["alive"]);
});

test("a page that forwards to another site has moved, and one that reloads itself has not", async () => {
  const refreshing = (target) => `<meta http-equiv="refresh" content="5; url=${target}">${PAGE}`;
  const site = await localSite({ "/old": refreshing("https://new.example/"), "/live": refreshing("/live") });
  expect((await crawl([`${site.origin}/old`])).visits).toMatchObject([
    { outcome: "moved", finalUrl: "https://new.example/" },
  ]);
  expect((await crawl([`${site.origin}/live`])).outcomes).toEqual(["alive"]);
});

test("a listing with a password is visited without it", async () => {
  const site = await localSite({
    "/": (response) => response.writeHead(response.req.headers.authorization ? 400 : 200, HTML).end(PAGE),
  });
  expect((await crawl([site.origin.replace("//", "//ann:secret@")])).outcomes).toEqual(["alive"]);
});

describe("Retry-After", () => {
  const date = "Sun, 06 Nov 1994 08:49:00 GMT";

  test.each([
    ["37", 37],
    ["Sun, 06 Nov 1994 08:49:37 GMT", 37],
    ["Sunday, 06-Nov-94 08:49:37 GMT", 37],
    ["Sun Nov  6 08:49:37 1994", 37],
    ["soon", 0],
  ])("%s is %i seconds by the server's clock", async (value, seconds) => {
    const site = await localSite({ "/": answer(503, { date, "retry-after": value }) });
    const settings = { ...DEFAULT_SETTINGS, allowPrivate: true };
    expect((await request(new URL(site.origin), settings, () => false)).retryAfterSeconds).toBe(seconds);
  });

  test.each(["/a", "/robots.txt"])("of %s is waited out by all of the host's pages", async (busy) => {
    const site = await localSite({ "/a": PAGE, "/b": PAGE, "/robots.txt": answer(404) });
    const later = site.routes[busy];
    site.routes[busy] = (response) => {
      site.routes[busy] = later;
      response.writeHead(429, { "retry-after": "1" }).end();
    };
    expect((await crawl([`${site.origin}/a`, `${site.origin}/b`])).outcomes).toEqual(["alive", "alive"]);
    const [refused, next] = site.requests.slice(site.paths().indexOf(busy));
    expect(next.at - refused.at).toBeGreaterThan(990);
  });

  test("of an hour is not waited for, and the host is left alone", async () => {
    const site = await localSite({ "/a": answer(503, { "retry-after": "3600" }), "/b": PAGE });
    const { visits } = await crawl([`${site.origin}/a`, `${site.origin}/b`]);
    const unchecked = { outcome: "unchecked", detail: expect.stringContaining("3600 seconds") };
    expect([visits, site.paths()]).toMatchObject([
      [unchecked, unchecked],
      ["/robots.txt", "/a"],
    ]);
  });
});

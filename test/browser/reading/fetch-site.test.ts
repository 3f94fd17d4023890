import { expect, test } from "vitest";
import { fetchSite, MOST_FETCHED_BYTES } from "../../../lib/browser/reading/fetch-site.ts";
import { movedTo } from "../../../lib/odp/editing/site-reading.ts";
import { answer, localSite } from "../../support/local-site.ts";
import { CHESS, html } from "../../support/pages.ts";

async function read(route, options?) {
  const { origin } = await localSite({ "/club/page": route });
  return fetchSite(new URL(`${origin}/club/page`), {
    request: (url, signal) => fetch(url, { signal }),
    ...options,
  });
}

const serve = (body, status = 200, type = "text/html") => answer(status, { "content-type": type }, body);

test.each([
  [404, "dead"],
  [410, "dead"],
  [403, "unchecked"],
  [429, "unchecked"],
  [500, "unchecked"],
  [503, "unchecked"],
])("status %i means %s", async (status, state) => {
  expect(await read(serve(CHESS, status))).toEqual({ state, message: expect.stringContaining(`${status}`) });
});

test.each([
  ["parked", html("chess.example", "<p>This domain is for sale. Ask for a price.")],
  ["dead", html("404 Not Found", "<p>No such page here.")],
  ["unchecked", html("Just a moment...", "<p>Checking your browser before you go on.")],
  ["moved", html("Moved", `<meta http-equiv="refresh" content="0; url=https://new.example/">`)],
])("a page that shows the site to be %s gives no content", async (state, body) => {
  const reading = await read(serve(body));
  expect([reading.state, reading.page]).toEqual([state, undefined]);
});

test("a page is decoded as its header says", async () => {
  const body = Buffer.from("<title>Bücher</title><p>Romane, Gedichte und Märchen", "latin1");
  expect((await read(serve(body, 200, "text/html; charset=ISO-8859-1"))).page?.title).toBe("Bücher");
});

test("a page that cannot be decoded is alive, with no content", async () => {
  const body = Buffer.from("<title>\xd8\xe0\xf5\xec\xe0\xf2\xfb</title>", "latin1");
  expect(await read(serve(body, 200, "text/html"))).toEqual({
    state: "alive",
    message: expect.stringContaining("encoding"),
  });
});

test("a PDF is alive, with no content", async () => {
  expect(await read(serve("%PDF-", 200, "application/pdf"))).toEqual({
    state: "alive",
    message: expect.any(String),
  });
});

test("an endless page is read from its first part", async () => {
  const { state, page } = await read((response) => response.write(CHESS + " ".repeat(MOST_FETCHED_BYTES)));
  expect([state, page?.truncated]).toEqual(["alive", true]);
});

test.each([
  ["never answers", () => {}],
  ["stalls half way", (response) => response.write("<p>Chess")],
])("a site that %s could not be checked", async (_, handler) => {
  expect((await read(handler, { timeLimitMs: 100 })).message).toBe(
    "Could not check: the site took too long to answer.",
  );
});

test("stopping rejects, and is no verdict on the site", async () => {
  const stop = new AbortController();
  await expect(read(() => stop.abort(new Error("Stopped")), { signal: stop.signal })).rejects.toThrow(
    "Stopped",
  );
});

test.each([
  ["http://a.example/", "https://www.a.example/en/", false],
  ["http://a.example/club", "http://a.example/clubs/chess", false],
  ["http://a.example/", "http://shop.a.example/", false],
  ["http://m.a.example/", "http://a.example/", false],
  ["http://bob.host.example/", "https://www.host.example/signup", true],
  ["http://a.example/club", "http://a.example/", true],
  ["http://a.example/", "http://b.example/", true],
])("from %s to %s is a move: %s", (from, to, isMove) => {
  expect(movedTo(from, to)?.movedTo).toBe(isMove ? to : undefined);
});

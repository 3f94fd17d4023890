import { afterAll, beforeEach, expect, test, vi } from "vitest";
import browser from "webextension-polyfill";
import { NOT_ALLOWED, PRIVATE_HOST } from "../../lib/directory/site-reading.ts";
import { fetchSite } from "../../lib/extension/fetch-site.ts";
import { needsPermission, readSite } from "../../lib/extension/read-site.ts";
import { provide } from "../../lib/extension/side-scripts.ts";
import { CHESS } from "../support/pages.ts";

vi.mock("webextension-polyfill", () => ({
  default: { permissions: { contains: vi.fn() }, tabs: { query: vi.fn(async () => []) } },
}));
provide("site-fetcher", async () => fetchSite);
const fetch = vi.fn();
vi.stubGlobal("fetch", fetch);
afterAll(() => vi.unstubAllGlobals());
beforeEach(() => {
  vi.clearAllMocks();
  browser.permissions.contains.mockResolvedValue(true);
});

test.each(["http://printer.local/", "https://wiki.corp/"])(
  "%s is neither fetched nor asked for",
  async (url) => {
    expect(await readSite(url)).toEqual(PRIVATE_HOST);
    expect(fetch).not.toHaveBeenCalled();
    browser.permissions.contains.mockResolvedValue(false);
    expect(await needsPermission(url)).toBe(false);
  },
);

test("what a redirect to a private host gives is not read", async () => {
  const response = new Response(CHESS, { headers: { "content-type": "text/html" } });
  Object.defineProperties(response, { redirected: { value: true }, url: { value: "http://printer.local/" } });
  fetch.mockResolvedValue(response);
  expect(await readSite("https://club.example/")).toEqual(PRIVATE_HOST);
});

test("without permission, not even an open tab is read", async () => {
  browser.permissions.contains.mockResolvedValue(false);
  expect(await readSite("https://club.example/")).toEqual(NOT_ALLOWED);
  expect(browser.tabs.query).not.toHaveBeenCalled();
});

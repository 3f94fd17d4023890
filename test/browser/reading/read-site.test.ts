import { beforeEach, expect, test, vi } from "vitest";
import browser from "webextension-polyfill";
import { fetchSite } from "../../../lib/browser/reading/fetch-site.ts";
import { observedFetch } from "../../../lib/browser/reading/observed-fetch.ts";
import { needsPermission, readSite } from "../../../lib/browser/reading/read-site.ts";
import { siteFetcher } from "../../../lib/browser/reading/site-fetcher.ts";
import { NOT_ALLOWED, PRIVATE_HOST } from "../../../lib/odp/editing/site-reading.ts";
import { CHESS } from "../../support/pages.ts";

vi.mock("webextension-polyfill", () => ({
  default: { permissions: { contains: vi.fn() }, tabs: { query: vi.fn(async () => []) } },
}));
siteFetcher.provide(async () => fetchSite);
vi.mock("../../../lib/browser/reading/observed-fetch.ts", () => ({ observedFetch: vi.fn() }));
beforeEach(() => {
  vi.clearAllMocks();
  observedFetch.mockReset();
  browser.permissions.contains.mockResolvedValue(true);
});

test.each(["http://printer.local/", "https://wiki.corp/"])(
  "%s is neither fetched nor asked for",
  async (url) => {
    expect(await readSite(url)).toEqual(PRIVATE_HOST);
    expect(observedFetch).not.toHaveBeenCalled();
    browser.permissions.contains.mockResolvedValue(false);
    expect(await needsPermission(url)).toBe(false);
  },
);

const asked = () => observedFetch.mock.calls.map(([url]) => url.href);

test.each([
  "http://printer.local/",
  "//localhost:8080/",
  "http://0x7f.1/",
  "http://[::1]/",
  "http://club.example@printer.local/",
])("a second redirect, to %s, is not followed", async (location) => {
  observedFetch.mockResolvedValueOnce({ location: "/next" }).mockResolvedValueOnce({ location });
  expect(await readSite("https://club.example/")).toEqual(PRIVATE_HOST);
  expect(asked()).toEqual(["https://club.example/", "https://club.example/next"]);
});

test.each(["file:///notes.txt", "data:text/html,x", "ftp://club.example/", "http://"])(
  "a redirect to %s could not be checked",
  async (location) => {
    observedFetch.mockResolvedValue({ location });
    expect((await readSite("https://club.example/")).state).toBe("unchecked");
    expect(asked()).toHaveLength(1);
  },
);

test("a redirect is followed without the password in it", async () => {
  const response = new Response(CHESS, { headers: { "content-type": "text/html" } });
  observedFetch
    .mockResolvedValueOnce({ location: "https://me:secret@www.club.example/" })
    .mockResolvedValueOnce({ response });
  expect((await readSite("https://club.example/")).state).toBe("alive");
  expect(asked()[1]).toBe("https://www.club.example/");
});

test.each([
  ["https://other.example/", "moved"],
  ["https://www.club.example/", "unchecked"],
])("a redirect to %s, which is not allowed, is not followed and gives %s", async (location, state) => {
  browser.permissions.contains.mockImplementation(
    async ({ origins }) => origins[0] === "https://club.example/*",
  );
  observedFetch.mockResolvedValue({ location });
  expect((await readSite("https://club.example/")).state).toBe(state);
  expect(asked()).toHaveLength(1);
});

test("redirects without end could not be checked", async () => {
  observedFetch.mockResolvedValue({ location: "/" });
  expect((await readSite("https://club.example/")).message).toContain("without end");
});

test.each([
  ["net::ERR_NAME_NOT_RESOLVED", "dead"],
  ["NS_ERROR_CONNECTION_REFUSED", "dead"],
  ["net::ERR_CERT_DATE_INVALID", "unchecked"],
  ["net::ERR_BLOCKED_BY_CLIENT", "unchecked"],
  ["net::ERR_NAME_RESOLUTION_FAILED", "unchecked"],
  ["NS_ERROR_PROXY_CONNECTION_REFUSED", "unchecked"],
  ["NS_ERROR_UNKNOWN_PROXY_HOST", "unchecked"],
  ["", "unchecked"],
])("the failure '%s' means %s", async (error, state) => {
  observedFetch.mockResolvedValue({ error });
  expect((await readSite("https://club.example/")).state).toBe(state);
});

test("without permission, not even an open tab is read", async () => {
  browser.permissions.contains.mockResolvedValue(false);
  expect(await readSite("https://club.example/")).toEqual(NOT_ALLOWED);
  expect(browser.tabs.query).not.toHaveBeenCalled();
});

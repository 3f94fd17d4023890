import { beforeEach, expect, test, vi } from "vitest";
import { saveCorrection } from "../../../lib/browser/features/corrections/messages.ts";
import registerCorrections from "../../../lib/browser/features/corrections/worker.ts";
import { examineActiveTab, pageOfClick } from "../../../lib/browser/reading/click.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";

const { query, readTab } = vi.hoisted(() => ({ query: vi.fn(), readTab: vi.fn() }));
vi.mock("webextension-polyfill", () => ({ default: { tabs: { query } } }));
vi.mock("../../../lib/browser/reading/read-tab.ts", () => ({ readTab }));
vi.mock("../../../lib/browser/storage/index/current-index.ts", () => ({}));

let addresses: Record<number, string>;
beforeEach(() => {
  addresses = { 1: "https://chess.org/", 2: "https://bees.org/" };
  readTab.mockReset().mockImplementation(async (id) => ({
    url: addresses[id],
    contentType: "text/html",
    page: pageOfEntry({ title: `Tab ${id}`, description: "Gambit and endgame lessons for beekeepers." }),
  }));
});

/** Gives the tab as its popup knows it. */
async function click(id, incognito = false) {
  query.mockResolvedValue([{ id, url: addresses[id], incognito }]);
  return { ...(await examineActiveTab()).tab, page: { title: "" } };
}

test("a popup gets its own tab's page, which is read again only if the worker has lost it", async () => {
  const first = await click(1);
  expect(await pageOfClick(first)).toMatchObject({ title: "Tab 1" });
  expect(readTab).toHaveBeenCalledTimes(1);
  await click(2);
  expect(await pageOfClick(first)).toMatchObject({ title: "Tab 1" });
});

test("a page that the tab has gone to since is not taken for the click's", async () => {
  const first = await click(1);
  await click(2);
  addresses[1] = "https://chess.org/#/account";
  await expect(pageOfClick(first)).rejects.toThrow("went to another page");
});

test("the worker refuses a correction from the popup of a private tab", async () => {
  vi.stubGlobal("chrome", { runtime: { onMessage: { addListener() {} } } });
  const handle = vi.spyOn(saveCorrection, "handle");
  registerCorrections();
  const tab = await click(1, true);
  const [[save]] = handle.mock.calls;
  await expect(save({ url: tab.url, tab, path: "Games" }, {})).rejects.toThrow("private window");
});

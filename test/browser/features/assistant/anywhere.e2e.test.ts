import { afterAll, beforeAll, expect, test } from "vitest";
import { BLANK_DRAFT } from "../../../../lib/browser/features/assistant/draft.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { categoryPage } from "../../../support/directory-pages.ts";
import {
  answered,
  CHESS_ENTRY,
  EDITOR_FORM,
  editorAddress,
  enter,
  panelPaths,
  press,
  TO_PANEL,
  valuesIn,
} from "../../../support/forms.ts";
import { readCatalogue } from "../../../support/gathering.ts";
import { sendFrom } from "../../../support/messages.ts";
import { BEES, html } from "../../../support/pages.ts";
import { accessibilityFaults, clickButton, pathsIn, textOf } from "../../../support/views.ts";
import { FOR_PANEL } from "./messages.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  // A real right-click grants `activeTab` instead.
  clew = await startChromium({ grant: ["*://*.site.example/*", "*://curlie.org/*"] });
});
afterAll(() => clew?.close());

async function suggestOn(page, click) {
  await clew.chooseMenuItem(page, { menuItemId: "suggest-category", ...click });
  const window = await clew.opened("suggest.html");
  await window.waitForSelector("main");
  return window;
}

const fieldsIn = (window) =>
  window.$$eval(".fields [name]", (all) => Object.fromEntries(all.map(({ name, value }) => [name, value])));

test("a right-click in any form is answered in Clew's own window, and the page stays as it was", async () => {
  const form = `<form><label>Website <input name="a" value="${CHESS_ENTRY.url}"></label>
    <input name="b" placeholder="Site name" value="${CHESS_ENTRY.title}"><input type="password" name="title" value="secret">
    <label>About <textarea name="c">${CHESS_ENTRY.description}</textarea></label><input name="cat" value="Links"></form>`;
  const page = await clew.visit("https://site.example/add", html("Add a link", form));
  const before = await page.content();
  await page.focus("textarea");
  const window = await suggestOn(page, { editable: true });
  await expect.poll(() => fieldsIn(window)).toEqual({ ...CHESS_ENTRY, category: "" });
  const [first] = await pathsIn(await answered(window));
  expect(first).toContain("Chess");

  await window.bringToFront();
  await press(window, TO_PANEL, "Enter");
  await expect.poll(() => textOf(window, ".outcome")).toBe(`Copied ${first}`);
  expect(await accessibilityFaults(window)).toEqual([]);
  expect(await page.content()).toBe(before);
  await window.close();
});

test("a selected address can be read and judged in the window, even from a page that Clew may not read", async () => {
  const url = "https://hives.site.example/";
  clew.web.serve(url, BEES);
  const page = await clew.visit("https://closed.example/", html("Mail", "<textarea></textarea>"));
  const window = await suggestOn(page, { editable: true, selectionText: ` ${url} ` });
  await expect.poll(() => fieldsIn(window)).toEqual({ ...BLANK_DRAFT, url });
  await clickButton(window, "Read the site");
  await window.waitForSelector("[data-site=alive]");
  await window.type("[name=category]", "chess");
  await window.waitForSelector("::-p-text(Did you mean)");
  expect(await (await answered(window)).$("[data-fit]")).toBeNull();
  expect(await accessibilityFaults(window)).toEqual([]);
  await window.$eval("[name=category]", (field) => field.select());
  await window.keyboard.type("top > games > board games");
  expect(await textOf(await answered(window), "[data-fit]")).toMatch(/^Does not fit.*Games › Board Games/);
  await window.close();
});

test("a category picked for a draft from a private tab is copied, and not remembered", async () => {
  const click = { menuItemId: "suggest-category", selectionText: "https://private.example/" };
  await (await clew.worker()).evaluate(
    `chrome.contextMenus.onClicked.dispatch(${JSON.stringify(click)}, { incognito: true })`,
  );
  const window = await clew.opened("suggest.html");
  await expect.poll(() => fieldsIn(window)).toMatchObject({ url: click.selectionText });
  await window.bringToFront();
  await window.type("[role=combobox]", "Recreation/Pets\n");
  await expect.poll(() => textOf(window, ".outcome")).toBe("Copied Recreation/Pets");
  await window.close();
  expect(await readCatalogue(clew, "corrections")).toEqual([]);
});

test("the assistant uses what was gathered about the URL", async () => {
  const [url, path] = ["http://zq7.example/", "Recreation/Pets/Birds"];
  await clew.visit(`https://curlie.org/en/${path}`, categoryPage([[url, "Zq7", "Parrots and finches."]]));
  const firstFor = async () =>
    (await panelPaths(await enter(await clew.visit(editorAddress(), EDITOR_FORM), { url })))[0];
  await expect.poll(firstFor).toBe(path);
});

test("no content script may ask about an entry, and only a form's may speak to a panel", async () => {
  const inquiry = { draft: { ...BLANK_DRAFT, ...CHESS_ENTRY }, onlyBelow: false, path: "Games" };
  const form = await clew.visit(editorAddress(), EDITOR_FORM);
  for (const type of [
    ...FOR_PANEL,
    "corrections:list",
    "corrections:of-url",
    "popup:result",
    "popup:tab",
    "suggest:subject",
  ]) {
    await expect(sendFrom(clew, form, type, inquiry)).rejects.toThrow("may not send");
  }
  for (const url of [
    "https://curlie.org/en/Games?next=/public/suggest",
    "https://site.example/public/suggest?cat=Games",
  ]) {
    const page = await clew.visit(url, EDITOR_FORM);
    for (const type of [...FOR_PANEL, "assistant:tell-panel"]) {
      await expect(sendFrom(clew, page, type, inquiry)).rejects.toThrow("may not send");
    }
    expect(await page.$("clew-assistant")).toBeNull();
  }
});

test("after an update, an open form keeps its text and says why suggestions have stopped", async () => {
  const page = await enter(await clew.visit(editorAddress(), EDITOR_FORM), CHESS_ENTRY);
  await clew.update();
  await page.bringToFront();
  // The notice is in a closed shadow root, which only the accessibility tree enters.
  await expect
    .poll(async () => JSON.stringify(await page.accessibility.snapshot()))
    .toContain("Clew was updated");
  expect(await page.evaluate("document.documentElement.style.marginRight")).toBe("");
  await page.type("[data-role=destination]", "Games");
  expect(await valuesIn(page)).toEqual({ ...CHESS_ENTRY, destination: "Games" });
});

import { afterAll, beforeAll, expect, test } from "vitest";
import { publicFormAddress } from "../../../../lib/odp/site/forms.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  answered,
  CHESS_ENTRY,
  correctTo,
  EDITOR_FORM,
  editorAddress,
  enter,
  PUBLIC_FORM,
  panelOf,
  panelPaths,
  press,
  publicAddress,
  TO_PANEL,
  valuesIn,
} from "../../../support/forms.ts";
import { ask } from "../../../support/messages.ts";
import { expectPageToLearnNothing } from "./frame-checks.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

const editing = async () => enter(await clew.visit(editorAddress(), EDITOR_FORM.body), CHESS_ENTRY);

/** Has the page put the panel's file in a frame of its own. */
async function embedIn(page) {
  const element = await page.evaluateHandle(
    (src) =>
      new Promise((resolve) => {
        const frame = Object.assign(document.createElement("iframe"), { src, onload: () => resolve(frame) });
        document.body.append(frame);
      }),
    `${clew.origin}/assistant-panel.html#1-2-3-4`,
  );
  return element.contentFrame();
}

test.each(["https", "http"])("a form's script reads nothing of the panel over %s", (scheme) =>
  expectPageToLearnNothing(clew, scheme),
);

test("the page's own script can neither ask about a URL nor choose", async () => {
  const page = await editing();
  const before = await panelPaths(page);
  await page.evaluate(async () => {
    // The last real key has its say first.
    await new Promise((resolve) => setTimeout(resolve));
    const field = document.querySelector("[data-role=description]");
    field.select();
    document.execCommand("insertText", false, "Dentist offering dental implants.");
    for (const type of ["beforeinput", "input", "keyup", "click", "blur", "pageshow"])
      field.dispatchEvent(new Event(type, { bubbles: true }));
    const host = document.querySelector("clew-assistant");
    for (const key of [{ code: "KeyK", altKey: true, shiftKey: true }, { key: "Enter" }])
      host.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
    host.click();
    host.focus();
    await new Promise((resolve) => setTimeout(resolve));
  });
  expect(await page.evaluate("document.activeElement.name")).toBe("newdesc");
  // A reloaded panel shows the draft as the content script last read it.
  const panel = await panelOf(page);
  await Promise.all([panel.waitForNavigation(), panel.evaluate("location.reload()")]);
  expect(await panelPaths(await answered(page))).toEqual(before);
  expect((await valuesIn(page)).destination).toBe("");
});

test("a frame that the form embeds itself stays empty, and the real panel goes on", async () => {
  const page = await editing();
  const copy = await embedIn(page);
  const call = { ticket: "1-2-3-4", name: "take", args: ["Arts"] };
  await expect(ask(copy, "assistant:ask-form", call)).rejects.toThrow("not the form's panel");
  await enter(page, { title: "Smiles", description: "Dentist offering dental implants." });
  expect((await panelPaths(page))[0]).toMatch(/Dent/);
  expect(await copy.evaluate("document.body.childElementCount")).toBe(0);
});

test("no other site can embed it", async () => {
  const copy = await embedIn(await clew.visit("https://site.example/", "<p>Hello"));
  expect(await copy.evaluate("location.protocol")).toBe("chrome-error:");
});

test("the next public form's address does not tell a correction from any other choice", async () => {
  const page = await enter(await clew.visit(publicAddress("Arts"), PUBLIC_FORM), {
    url: "http://carried.example/",
  });
  clew.web.serve(publicFormAddress("Recreation/Pets"), PUBLIC_FORM);
  await Promise.all([page.waitForNavigation(), correctTo(page, "Recreation/Pets")]);
  const { hash } = new URL(await page.evaluate("performance.getEntriesByType('navigation')[0].name"));
  expect([...new URLSearchParams(hash).keys()]).toEqual(["#clew", "url", "type", "from"]);
});

test("a key that comes before the worker has passed on the shortcut counts for the suggestions", async () => {
  const page = await editing();
  const paths = await panelPaths(page);
  await clew.stopWorker();
  await press(page, TO_PANEL, "ArrowDown", "Enter");
  await expect.poll(() => valuesIn(page)).toEqual({ ...CHESS_ENTRY, destination: paths[1] });
});

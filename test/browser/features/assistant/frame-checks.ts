import type { Page } from "puppeteer-core";
import { expect } from "vitest";
import {
  answered,
  CHESS_ENTRY,
  correctTo,
  EDITOR_FORM,
  editorAddress,
  enter,
  HTTP_ADDRESS,
  inPanel,
  panelOf,
  panelPaths,
  panelText,
  press,
  TO_PANEL,
  valuesIn,
} from "../../../support/forms.ts";
import type { Session } from "../../../support/session.ts";

// What must hold of the panel's frame in both browsers.

const OWN_CATEGORY = "Home/Zq7";

/** The form as a page that may run scripts. From its start, it notes what it can hear. */
const LISTENING_FORM = `${EDITOR_FORM.body}<script>
  const heard = [];
  for (const type of ["message", "keydown", "input", "securitypolicyviolation"])
    addEventListener(type, (event) => heard.push(event.data, event.key, event.blockedURI), true);
</script>`;

/** All that the page's script can find out. */
const LOOK = `(() => {
  const host = document.querySelector("clew-assistant");
  getSelection().selectAllChildren(document.documentElement);
  const selected = String(getSelection());
  getSelection().empty();
  const loaded = performance.getEntries().map(({ name }) => name);
  return {
    text: JSON.stringify([document.documentElement.outerHTML, selected, heard, loaded, location.href, localStorage, sessionStorage]),
    waysIn: [host.shadowRoot, host.firstChild, frames[0], globalThis.chrome?.runtime?.sendMessage].filter(Boolean).length,
    layout: [host.offsetWidth, host.offsetHeight, document.documentElement.scrollHeight],
  };
})()`;

const look = (page: Page) =>
  page.evaluate(LOOK) as Promise<{ text: string; waysIn: number; layout: number[] }>;

export async function expectPageToLearnNothing(clew: Session, scheme: string): Promise<void> {
  const entry = { ...CHESS_ENTRY, url: `http://${scheme}.example/` };
  const open = async (): Promise<Page> => {
    const page = await clew.visit(scheme === "http" ? HTTP_ADDRESS : editorAddress(), LISTENING_FORM);
    expect(await page.evaluate("location.protocol")).toBe(`${scheme}:`);
    // Below the form, the panel's height would move the page.
    await page.setViewport({ width: 800, height: 450 });
    await expect.poll(() => page.evaluate("document.documentElement.style.marginRight")).toBe("");
    return answered(page);
  };
  const earlier = await enter(await open(), entry);
  await correctTo(earlier, OWN_CATEGORY);
  await expect.poll(() => valuesIn(earlier)).toMatchObject({ destination: OWN_CATEGORY });

  const page = await open();
  const blank = await look(page);
  await press(page, TO_PANEL);
  await inPanel(page, (root) => root.activeElement?.role === "combobox");
  const scrolledWhileBlank = await page.evaluate("scrollY");
  await page.evaluate("scrollTo(0, 0)");
  await enter(page, entry);
  expect(await panelText(page)).toContain(`You corrected this to ${OWN_CATEGORY.replace("/", " › ")}`);
  const panel = await panelOf(page);
  await press(page, TO_PANEL);
  await panel.waitForFunction("document.activeElement.dataset.path");
  expect(await page.evaluate("scrollY")).toBe(scrolledWhileBlank);
  await panel.click("[role=combobox]");
  await page.keyboard.type("~zq7");
  const { text, waysIn, layout } = await look(page);
  expect(text).toContain(entry.description.slice(0, -1));
  expect(text).not.toMatch(/zq7|~|corrected|-extension:/i);
  expect(waysIn).toBe(0);
  expect(layout).toEqual(blank.layout);
  expect(await valuesIn(page)).toEqual({ ...entry, destination: "" });
}

export async function expectKeysToCrossTheFrame(page: Page): Promise<void> {
  const panel = await panelOf(page);
  const inForm = () => page.evaluate("document.activeElement.name || document.activeElement.localName");
  const inFrame = () =>
    panel.evaluate("document.activeElement.dataset.path ?? document.activeElement.textContent");
  const paths = await panelPaths(page);
  await page.focus("main button");
  await press(page, "Tab");
  await expect.poll(inFrame).toBe("Hide");
  await press(page, "Shift+Tab");
  await expect.poll(inForm).toBe("button");

  for (const field of ["newtitle", "newdesc"]) {
    await page.focus(`[name=${field}]`);
    await press(page, TO_PANEL, "ArrowDown");
    await expect.poll(inFrame).toBe(paths[1]);
    expect(await panel.evaluate("document.activeElement.matches(':focus-visible')")).toBe(true);
    await press(page, "Escape");
    await expect.poll(inForm).toBe(field);
  }
}

/** Enter in a form's title would submit it. */
export async function expectQuickKeysToMissTheForm(page: Page): Promise<void> {
  const panel = await panelOf(page);
  // The pause before the panel asks about new text lasts until the test ends it, so no answer can move the focus.
  await panel.evaluate(`{
    const pause = setTimeout;
    const answerable = new Promise((resolve) => (globalThis.endPause = resolve));
    setTimeout = (work, delay) => pause(() => answerable.then(work), delay);
  }`);
  await page.focus("[name=newtitle]");
  await press(page, "End", "KeyS", TO_PANEL, "ArrowDown", "Enter");
  await panel.evaluate("endPause()");
  await expect.poll(async () => (await valuesIn(page)).destination).toBeTruthy();
  const [, second] = await panelPaths(await answered(page));
  expect(await valuesIn(page)).toEqual({
    ...CHESS_ENTRY,
    title: `${CHESS_ENTRY.title}s`,
    destination: second,
  });
}

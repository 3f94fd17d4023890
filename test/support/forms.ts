import type { CDPSession, Frame, MediaFeature, Page } from "puppeteer-core";
import { CHESS_PATH } from "./pages.ts";
import { TIME_LIMIT_MS } from "./session.ts";
import { accessibilityFaults } from "./views.ts";
import type { Served } from "./web.ts";

export const CHESS_ENTRY = {
  url: "http://rooks.example/",
  title: "Rook Corner",
  description: "Chess openings, endgame puzzles and annotated grandmaster games.",
};

export const editorAddress = (category = CHESS_PATH) =>
  `https://curlie.org/editors/editurl/add?cat=${category}`;
/** On a host of its own, since Chromium would go to HTTPS if a test had served that too. */
export const HTTP_ADDRESS = "http://dmoz.org/editors/editurl/add?cat=Games";
export const publicAddress = (category = CHESS_PATH) => `https://curlie.org/public/suggest?cat=${category}`;

const WAITING = { polling: 50, timeout: TIME_LIMIT_MS };

const SEARCH_BOX = `<form action="/search"><input name="q" aria-label="Search"><input type="hidden" name="cat" value="all"></form>`;

/** The policy forbids all styles and scripts, as the strictest page might. */
export function formPage(controls: string): Served {
  return {
    headers: { "content-security-policy": "default-src 'none'" },
    body: `<!doctype html><html lang="en"><title>Curlie</title>${SEARCH_BOX}<main><h1>A site</h1>
      <form method="post" action="/submitted">${controls}<p><button>Submit</button></form></main>`,
  };
}

const entryFields = (names: string[], url = "") => `
  <p><label>Site URL <input name="${names[0]}" data-role="url" size="50" value="${url}"></label>
  <p><label>Title <input name="${names[1]}" data-role="title" size="50"></label>
  <p><label>Description <textarea name="${names[2]}" data-role="description" cols="50" rows="4"></textarea></label>`;

export const EDITOR_FORM = formPage(`<input type="hidden" name="url" value="http://old.example/">
  ${entryFields(["newurl", "newtitle", "newdesc"])}
  <p><label>Move to <input name="typecat" data-role="destination" size="70"></label>`);

export const PUBLIC_FORM = formPage(`${entryFields(["url", "title", "description"], "http://")}
  <p><label><input type="radio" name="type" value="regular" checked>Regular</label>
  <label><input type="radio" name="type" value="pdf">PDF</label>
  <p><label>E-mail <input name="email" data-role="email"></label>`);

/** The assistant's frame beside a form, or Clew's own window, once the assistant is drawn. */
export async function panelOf(page: Page): Promise<Frame> {
  const isOwnWindow = page.url().includes("-extension://");
  // Firefox does not tell the address of an extension's frame.
  const isPanel = (frame: Frame): boolean => frame.parentFrame() === page.mainFrame();
  const panel = isOwnWindow ? page.mainFrame() : await page.waitForFrame(isPanel, { timeout: TIME_LIMIT_MS });
  await panel.waitForFunction(() => document.querySelector(".assistant") !== null, WAITING);
  return panel;
}

/** Runs a function on the assistant's document until it gives a value. */
export async function inPanel<Value>(page: Page, read: (root: Document) => Value): Promise<Value> {
  const handle = await (await panelOf(page)).waitForFunction(`(${read})(document)`, WAITING);
  return (await handle.jsonValue()) as Value;
}

/** Waits until the assistant has answered for the text that it has been told. */
export async function answered(page: Page): Promise<Page> {
  await inPanel(page, (root) => root.querySelector(".assistant[aria-busy=false]") !== null);
  return page;
}

/** Types over the fields by their roles, and waits for the answer. */
export async function enter(page: Page, texts: Record<string, string>): Promise<Page> {
  const panel = await panelOf(await answered(page));
  await panel.evaluate(`chrome.runtime.onMessage.addListener((message) => {
    JSON.stringify(message, (key, value) => (key === "draft" && value ? (globalThis.told = value) : value));
  })`);
  for (const [role, text] of Object.entries(texts)) {
    await page.$eval(`[data-role=${role}]`, (field) => {
      (field as HTMLInputElement).focus();
      (field as HTMLInputElement).select();
    });
    // Only the last letter is a real key, which spares a round trip for each of the others.
    await page.evaluate((start) => document.execCommand("insertText", false, start), text.slice(0, -1));
    await page.keyboard.type(text.slice(-1));
    if (role in CHESS_ENTRY)
      await panel.waitForFunction(`globalThis.told?.${role} === ${JSON.stringify(text.trim())}`, WAITING);
  }
  return answered(page);
}

export async function panelPaths(page: Page): Promise<string[]> {
  return Object.values(await groupsIn(page)).flat();
}

/** The text of a part of the assistant, or undefined if there is no such part. */
export async function panelText(page: Page, selector = ".assistant"): Promise<string | undefined> {
  return (await panelOf(page)).evaluate(
    (selector) => document.querySelector(selector)?.textContent,
    selector,
  );
}

export async function clickInPanel(page: Page, label: string, count = 1): Promise<void> {
  await (await panelOf(page)).locator(`button::-p-text(${JSON.stringify(label)})`).click({ count });
}

/** Picks a category in the search box. */
export async function correctTo(page: Page, path: string): Promise<void> {
  await (await panelOf(page)).click("[role=combobox]");
  await page.keyboard.type(`${path}\n`);
}

/** In Chromium, where the frame has a process of its own, which has to be told the scheme. */
export async function panelFaults(page: Page): Promise<string[]> {
  const panel = (await panelOf(page)) as Frame & { client: CDPSession };
  const view = {
    evaluate: (script: string) => panel.evaluate(script),
    emulateMediaFeatures: (features: MediaFeature[]) =>
      panel.client.send("Emulation.setEmulatedMedia", { features }),
  };
  return accessibilityFaults(view as Page, "main");
}

export function valuesIn(page: Page): Promise<Record<string, string>> {
  return page.$$eval("[data-role]", (fields) =>
    Object.fromEntries(
      fields.map((field) => [field.getAttribute("data-role"), (field as HTMLInputElement).value]),
    ),
  );
}

/** The paths shown, by the title of their group. */
export async function groupsIn(page: Page): Promise<Record<string, string[]>> {
  return (await panelOf(page)).$$eval("[data-group]", (groups) =>
    Object.fromEntries(
      groups.map((group) => [
        group.getAttribute("data-group"),
        [...group.querySelectorAll("[data-path]")].map((row) => row.getAttribute("data-path")),
      ]),
    ),
  );
}

/** Presses keys one after another: "Alt+Shift+KeyK", "Enter". */
export async function press({ keyboard }: Page, ...chords: string[]): Promise<void> {
  for (const chord of chords) {
    const keys = chord.split("+") as Parameters<typeof keyboard.down>[0][];
    for (const key of keys) await keyboard.down(key);
    for (const key of keys.toReversed()) await keyboard.up(key);
  }
}

export const TO_PANEL = "Alt+Shift+KeyK";

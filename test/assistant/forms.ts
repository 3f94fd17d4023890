import type { Page } from "puppeteer-core";
import { CHESS_PATH } from "../support/pages.ts";
import { TIME_LIMIT_MS } from "../support/session.ts";
import type { Served } from "../support/web.ts";

export const CHESS_ENTRY = {
  url: "http://rooks.example/",
  title: "Rook Corner",
  description: "Chess openings, endgame puzzles and annotated grandmaster games.",
};

export const editorAddress = (category = CHESS_PATH) =>
  `https://curlie.org/editors/editurl/add?cat=${category}`;
export const publicAddress = (category = CHESS_PATH) => `https://curlie.org/public/suggest?cat=${category}`;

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

/** Runs a function on the panel's shadow root, or on the document in Clew's own window, until it gives a value. */
export async function inPanel<Value>(page: Page, read: (root: ParentNode) => Value): Promise<Value> {
  const root = `(document.querySelector("clew-assistant")?.shadowRoot ?? document)`;
  const handle = await page.waitForFunction(`(${read})(${root})`, { polling: 50, timeout: TIME_LIMIT_MS });
  return (await handle.jsonValue()) as Value;
}

/** Waits until the assistant has answered for the text as it is now. */
export async function answered(page: Page): Promise<Page> {
  await inPanel(page, (root) => root.querySelector(".assistant[aria-busy=false]") !== null);
  return page;
}

/** Types over the fields by their roles, and waits for the answer. */
export async function enter(page: Page, texts: Record<string, string>): Promise<Page> {
  await answered(page);
  for (const [role, text] of Object.entries(texts)) {
    await page.$eval(`[data-role=${role}]`, (field) => {
      (field as HTMLInputElement).focus();
      (field as HTMLInputElement).select();
    });
    // Only the last letter is a real key, which spares a round trip for each of the others.
    await page.evaluate((start) => document.execCommand("insertText", false, start), text.slice(0, -1));
    await page.keyboard.type(text.slice(-1));
  }
  return answered(page);
}

export function valuesIn(page: Page): Promise<Record<string, string>> {
  return page.$$eval("[data-role]", (fields) =>
    Object.fromEntries(
      fields.map((field) => [field.getAttribute("data-role"), (field as HTMLInputElement).value]),
    ),
  );
}

/** The paths shown, by the title of their group. */
export function groupsIn(page: Page): Promise<Record<string, string[]>> {
  return page.$$eval("pierce/[data-group]", (groups) =>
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

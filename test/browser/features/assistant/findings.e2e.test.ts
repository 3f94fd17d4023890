import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { categoryOfForm, publicFormAddress } from "../../../../lib/odp/site/forms.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  answered,
  CHESS_ENTRY,
  EDITOR_FORM,
  editorAddress,
  enter,
  groupsIn,
  PUBLIC_FORM,
  panelFaults,
  panelOf,
  panelPaths,
  panelText,
  press,
  publicAddress,
  TO_PANEL,
  valuesIn,
} from "../../../support/forms.ts";
import { ask } from "../../../support/messages.ts";
import { html } from "../../../support/pages.ts";

const LOCAL_BUSINESSES = [
  {
    url: "https://theoldoakinn.com/",
    title: "The Old Oak",
    description: "Traditional pub in Leeds serving real ales and Sunday roasts, with a beer garden.",
    place: /^Regional\/Europe\/United_Kingdom\/England\/West_Yorkshire\/Leeds\/Business_and_Economy/,
    topic: /Pubs|Restaurants and Bars/,
  },
  {
    url: "https://brightsmilesatx.com/",
    title: "Bright Smiles",
    description: "Family dentist in Austin offering cleanings, implants and teeth whitening.",
    place: /^Regional\/North_America\/United_States\/Texas\/Localities\/A\/Austin(?:\/Health|$)/,
    topic: /Health.+Dent/,
  },
  {
    url: "https://mariesbread.com/",
    title: "Marie's",
    description: "Artisan bakery in Lyon selling sourdough bread, croissants and cakes.",
    place: /\/France\/.*\/Lyon\/Business_and_Economy/,
    topic: /Food|Baker/,
  },
  {
    url: "https://lefournildemarie.com/",
    title: "Le Fournil de Marie",
    description: "Boulangerie artisanale à Lyon : pains au levain, viennoiseries et pâtisseries.",
    place: /\/France\/.*\/Lyon\/(?:Business_and_Economy|Commerce_et_économie)/,
    topic: /Food|Baker|Boulanger|Restaurants|alimentation/,
  },
];

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterEach(async () => {
  for (const page of (await clew.browser.pages()).slice(1)) await page.close();
});
afterAll(() => clew?.close());

const editing = async (entry, category?) =>
  enter(await clew.visit(editorAddress(category), EDITOR_FORM), entry);
const suggesting = async (entry) => enter(await clew.visit(publicAddress("Arts"), PUBLIC_FORM), entry);

test.each(LOCAL_BUSINESSES)(
  "Enter leads $title to its town and topic",
  async ({ place, topic, ...entry }) => {
    const page = await suggesting(entry);
    expect(Object.keys(await groupsIn(page))[0]).toBe("Regional");
    expect(await panelText(page, "[data-group=Regional] .remark")).toMatch(/\w.*\.$/);
    expect(await panelText(page)).not.toMatch(/\b(?:index|inferred|topical|sibling|branch)/i);
    // Where the town has no category for the topic, the row names it beside the path.
    const named = await (await panelOf(page)).$$eval(
      "[data-group=Regional] li:first-child :is(.breadcrumb, .topic)",
      (all) => all.map(({ textContent }) => textContent).join(),
    );
    expect(named).toMatch(topic);
    clew.web.serve(publicFormAddress((await panelPaths(page))[0]), PUBLIC_FORM);
    await Promise.all([page.waitForNavigation(), press(page, TO_PANEL, "Enter")]);
    expect(categoryOfForm(page.url())).toMatch(place);
    expect(await valuesIn(await answered(page))).toMatchObject(entry);
    expect(await panelFaults(page)).toEqual([]);
  },
);

test("an owner is not told that a topical category suits a local site", async () => {
  const [{ url, title, description }] = LOCAL_BUSINESSES;
  const form = await clew.visit(publicAddress("Recreation/Food"), PUBLIC_FORM);
  const text = await panelText(await enter(form, { url, title, description }));
  expect(text).toContain("A local site is listed by its place first.");
  expect(text).not.toContain("suits your site");
});

test("'Suggest this site' opens a local site's form under Regional", async () => {
  const [{ url, title, description, place }] = LOCAL_BUSINESSES;
  const popup = await clew.click(await clew.visit(url, html(`${title} | Pub in Leeds`, `<p>${description}`)));
  const link = await popup.waitForSelector("a::-p-text(Suggest this site)");
  expect(categoryOfForm(await link.evaluate(({ href }) => href))).toMatch(place);
});

test("a foreign text shows its topic, and a foreign word finds its category", async () => {
  const page = await editing({
    description: "Шахматы: дебюты, задачи, партии гроссмейстеров и шахматные турниры.",
  });
  expect((await groupsIn(page)).Topical[0]).toContain("Chess");
  expect(await panelText(page, "[data-group=Topical] .reason")).toMatch(/шахмат/);
  await press(page, TO_PANEL, "Slash");
  await page.keyboard.type("шахматы");
  await (await panelOf(page)).waitForSelector("[data-option$='/Battle_Games/Chess']");
});

test("a better sibling is named and can be chosen", async () => {
  const page = await editing(
    {
      title: "Silver Poodles",
      description: "Breeder of standard poodles, with photos of puppies and pedigrees.",
    },
    "Recreation/Pets/Dogs/Breeds/Sporting-Gundog_Group/Labrador_Retriever",
  );
  expect(await panelText(page, "[data-fit]")).toMatch(/^Right branch, better in/);
  const better = await (await panelOf(page)).$eval("[data-better-in]", ({ dataset }) => dataset.betterIn);
  expect(await panelPaths(page)).toContain(better);
});

test("spam is warned of, with the reason", async () => {
  const page = await editing({
    title: "Essay Masters",
    description: "Buy essays online. Pay someone to write your essay or term paper, plagiarism free.",
  });
  expect(await panelText(page, "[data-warning=spam]")).toMatch(/^May be spam\. .*essay/i);
  expect(await panelFaults(page)).toEqual([]);
});

test("the decision made in the queue is offered on the entry's form", async () => {
  const entryAt = (url) => ({ ...CHESS_ENTRY, url, category: "" });
  const edited = { title: "Rooks", description: "Lessons in chess." };
  const page = await editing(CHESS_ENTRY);
  await ask(await panelOf(page), "queue:add", {
    entries: [
      { entry: entryAt("http://moved.example/"), decision: { kind: "move", path: "Games/Puzzles" }, edited },
      { entry: entryAt("http://rejected.example/"), decision: { kind: "reject", reason: "Mirror" } },
    ],
  });
  await enter(page, { url: "http://rejected.example/" });
  expect(await panelText(page, "[data-decision]")).toBe("In the queue you decided to reject it: Mirror");
  await enter(page, { url: "https://www.moved.example" });
  await press(page, TO_PANEL, "Enter", "KeyT");
  await expect.poll(() => valuesIn(page)).toMatchObject({ ...edited, destination: "Games/Puzzles" });
});

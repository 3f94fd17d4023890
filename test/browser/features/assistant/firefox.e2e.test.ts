import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { publicFormAddress } from "../../../../lib/odp/site/forms.ts";
import { type FirefoxSession, hasFirefox, startFirefox } from "../../../support/firefox.ts";
import {
  answered,
  CHESS_ENTRY,
  clickInPanel,
  EDITOR_FORM,
  editorAddress,
  enter,
  groupsIn,
  PUBLIC_FORM,
  panelOf,
  panelPaths,
  panelText,
  press,
  publicAddress,
  TO_PANEL,
  valuesIn,
} from "../../../support/forms.ts";
import { BEES } from "../../../support/pages.ts";
import {
  expectKeysToCrossTheFrame,
  expectPageToLearnNothing,
  expectQuickKeysToMissTheForm,
} from "./frame-checks.ts";

describe.skipIf(!hasFirefox)("the form assistant in Firefox", () => {
  let clew: FirefoxSession;
  beforeAll(async () => {
    clew = await startFirefox({ grant: ["*://*.site.example/*"] });
  });
  afterAll(() => clew?.close());

  test("fills the destination by keyboard, and keeps its style under the page's policy", async () => {
    const page = await enter(await clew.visit(editorAddress(), EDITOR_FORM), CHESS_ENTRY);
    expect((await panelPaths(page))[0]).toContain("Chess");
    expect(await (await panelOf(page)).$eval("[data-path]", (row) => getComputedStyle(row).display)).toBe(
      "grid",
    );
    await press(page, TO_PANEL, "ArrowRight", "Digit0");
    await expect.poll(async () => (await valuesIn(page)).destination).not.toBe("");
    expect(await valuesIn(page)).toEqual({ ...CHESS_ENTRY, destination: (await groupsIn(page)).Parent[0] });
    expect(clew.web.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("lets the keyboard into the panel and out", async () => {
    await expectKeysToCrossTheFrame(await enter(await clew.visit(editorAddress(), EDITOR_FORM), CHESS_ENTRY));
  });

  test("takes the keys from the form at once, before it has an answer", async () => {
    await expectQuickKeysToMissTheForm(
      await enter(await clew.visit(editorAddress(), EDITOR_FORM), CHESS_ENTRY),
    );
  });

  test.each(["https", "http"])("shows nothing to a form's script over %s", (scheme) =>
    expectPageToLearnNothing(clew, scheme),
  );

  test("carries the public form's text over", async () => {
    const page = await enter(await clew.visit(publicAddress("Arts"), PUBLIC_FORM), CHESS_ENTRY);
    const address = publicFormAddress((await panelPaths(page))[0]);
    clew.web.serve(address, PUBLIC_FORM);
    await press(page, TO_PANEL, "Enter");
    await expect.poll(() => page.evaluate("location.href")).toBe(address);
    expect(await valuesIn(await answered(page))).toEqual({ ...CHESS_ENTRY, email: "" });
  });

  test("reads a site from its open tab", async () => {
    const url = "https://site.example/";
    await clew.visit(url, BEES);
    const page = await enter(await clew.visit(editorAddress(), EDITOR_FORM), { url });
    await clickInPanel(page, "Read the site");
    await expect.poll(async () => (await panelPaths(page))[0]).toMatch(/Bee/);
  });

  test("fetches a site that no tab shows, and finds it dead since this browser resolves no name", async () => {
    const page = await enter(await clew.visit(editorAddress(), EDITOR_FORM), {
      url: "https://gone.site.example/",
    });
    await clickInPanel(page, "Read the site");
    await expect.poll(() => panelText(page)).toContain("Dead");
  });
});

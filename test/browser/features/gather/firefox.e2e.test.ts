import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { directoryPage, linksPage } from "../../../core/theseus/pages.ts";
import { type FirefoxSession, hasFirefox, startFirefox } from "../../../support/firefox.ts";
import { gatherEverywhere, readCatalogue } from "../../../support/gathering.ts";

describe.skipIf(!hasFirefox)("Firefox", () => {
  let clew: FirefoxSession;
  beforeAll(async () => {
    clew = await startFirefox({ grant: ["*://*/*"] });
  });
  afterAll(() => clew.close());

  const categoryOf = (key: string) =>
    expect.poll(async () => (await readCatalogue(clew)).find((row) => row.key === key)?.category, {
      timeout: 90_000,
    });

  test("gathers a directory page", async () => {
    const listings = directoryPage("Games/Card_Games", [["https://aces.org/", "Aces", "A club."]]);
    await clew.visit("https://curlie.org/en/Games/Card_Games", listings);
    await categoryOf("aces.org").toBe("Games/Card_Games");
  });

  test("gathers other sites once they are turned on", async () => {
    await gatherEverywhere(clew);
    await clew.visit("https://ann.org/links", linksPage("chess"));
    await categoryOf("chess0.example.org").toMatch(/^Games\/Board_Games/);
  });

  test("leaves a page whose closed menu signs out, and gathers one that only has a script", async () => {
    const menu = `<site-bar></site-bar><script>
      document.querySelector("site-bar").attachShadow({ mode: "closed" }).innerHTML = '<a href="/logout">→</a>'</script>`;
    await clew.visit("https://forum.org/", linksPage("member", { extra: menu }));
    await clew.visit("https://bob.org/links", linksPage("scripted", { extra: "<script></script>" }));
    await categoryOf("scripted0.example.org").toMatch(/^Games\/Board_Games/);
    expect(JSON.stringify(await readCatalogue(clew))).not.toContain("member");
  });

  test("follows a link through the address of a redirect", async () => {
    const redirect = "https://hop.org/out?id=7&to=https%3A%2F%2Fkings.org%2F";
    const listings = directoryPage("Games/Dice", [[redirect, "Kings", "A club."]]);
    await clew.visit("https://curlie.org/en/Games/Dice", listings);
    await categoryOf("kings.org").toBe("Games/Dice");
  });
});

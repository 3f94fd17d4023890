import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { AWKWARD_PAGES, NO_TOPIC } from "../support/awkward-pages.ts";
import { jsonLinesOf, runClew } from "../support/command.ts";

const names = readdirSync(AWKWARD_PAGES).filter((name) => name.endsWith("html"));
const reports = {};
beforeAll(async () => {
  const lines = jsonLinesOf(
    await runClew("classify", "--json", ...names.map((name) => `${AWKWARD_PAGES}/${name}`)),
  );
  for (const [place, name] of names.entries()) reports[name] = lines[place];
});

test.each(Object.entries(NO_TOPIC))("%s has the obstacle %s and no answer", (name, obstacle) => {
  expect(reports[name]).toMatchObject({ obstacle, answer: null });
});

test.each([
  ["pool-maintenance.html", "Swimming"],
  ["streamed.html", "Sourdough"],
])("%s is about %s", (name, topic) => {
  expect(reports[name].obstacle).toBeUndefined();
  expect(reports[name].suggestions[0].path).toContain(topic);
});

test("a shop for sex toys gets the warning, and nothing under Toys", () => {
  const { warnings, answer, suggestions, topics } = reports["adult-toys.html"];
  expect(warnings).toEqual(["adult"]);
  expect([answer, ...[...suggestions, ...topics].map(({ path }) => path)].join()).not.toContain("Toys");
});

test.each([
  ["ja-late.html", "ja"],
  ["ru-late.html", "ru"],
  ["de-late.html", "de"],
  ["xmldecl.xhtml", "ru"],
  ["lang-serbian-latin.html", "sr"],
  ["lang-sinhala.html", "si"],
])("%s is read, in the language %s", (name, language) => {
  expect(reports[name].language).toBe(language);
  expect(reports[name].obstacle).toBeUndefined();
});

test("Chinese that declares no encoding is called garbled, and not Bulgarian", () => {
  expect(reports["zh-none.html"]).toMatchObject({ obstacle: "encoding", answer: null, language: "en" });
});

test("Indonesian entries are Indonesian", async () => {
  const lines = jsonLinesOf(await runClew("classify", "--jsonl", `${AWKWARD_PAGES}/indonesian.jsonl`));
  expect(new Set(lines.map(({ language }) => language))).toEqual(new Set(["id"]));
});

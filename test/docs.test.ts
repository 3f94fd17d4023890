import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CONTENTS } from "../lib/browser/features/help/contents.ts";
import { helpHtml } from "../scripts/help-pages.ts";
import { pipeToClew } from "./support/command.ts";

/** For each folder of lib/features: the page that explains it, and words of its interface that the page must use. */
const FEATURES = {
  assistant: ["editing", "Read the site"],
  browse: ["browsing", "Categories tab"],
  catalogue: ["catalogue", "Import"],
  corrections: ["browsing", "Correct…"],
  gather: ["link-contexts", "Gathering"],
  help: ["using", "Help"],
  "link-menu": ["link-contexts", "ight-click"],
  popup: ["using", "Classify anyway"],
  queue: ["browsing", "Check the links on this page"],
  settings: ["using", "Return to the shipped index"],
  welcome: ["using", "welcome"],
};

const read = (file) => readFileSync(file, "utf8");
const pages = readdirSync("docs").filter((file) => file.endsWith(".md"));
const features = readdirSync("lib/features");

test.each(features)("the manual explains the feature %s", (feature) => {
  expect(FEATURES, "Document the feature, and name its page in this test.").toHaveProperty(feature);
  const [page, words] = FEATURES[feature];
  expect(read(`docs/${page}.md`)).toContain(words);
});

test("docs/using.md has a row for each tab in the bar", () => {
  const files = features.map((feature) => `lib/features/${feature}/tab.tsx`).filter(existsSync);
  const titles = files.flatMap((file) => /title: "(.+?)",\s+order:/.exec(read(file))?.[1] ?? []);
  expect(titles).toContain("Help");
  for (const title of titles) expect.soft(read("docs/using.md")).toContain(`\n| ${title} |`);
});

test.each(readdirSync("cli/commands"))("the manual shows the command of %s", (file) => {
  expect(pages.map((page) => read(`docs/${page}`)).join()).toMatch(
    new RegExp(`clew (-- )?${basename(file, ".ts")}`),
  );
});

test("the README's example is what the command prints", () => {
  const [, args, output] = /\$ npm run -s clew -- (.+)\n([^`]+)/.exec(read("README.md"));
  expect(pipeToClew(args.split(" ")).stdout).toBe(output);
});

test("the Help tab lists every page of the manual, and no other", () => {
  expect(Object.keys(CONTENTS).sort(), "See lib/browser/features/help/contents.ts.").toEqual(
    [...pages.map((page) => basename(page, ".md")), "licences"].sort(),
  );
});

test.each(["README.md", ...pages.map((page) => `docs/${page}`)])("the links in %s lead somewhere", (file) => {
  for (const [link, path, anchor] of read(file).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const target = path ? join(dirname(file), path) : file;
    expect.soft(existsSync(target), link).toBe(true);
    if (anchor) expect.soft(helpHtml("", read(target)), link).toContain(`id="${anchor}"`);
  }
});

test("in the Help tab, links lead to pages and headings, and other files are only named", () => {
  const html = helpHtml(
    "using",
    "[a](privacy.md#permissions) [b](#installing) [c](../lib/api.ts) ![d](d.png)",
  );
  expect(html.trim()).toBe(
    '<p><a href="#help/privacy/permissions">a</a> <a href="#help/using/installing">b</a> c </p>',
  );
});

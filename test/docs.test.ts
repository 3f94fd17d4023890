import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { marked } from "marked";
import ts from "typescript";
import { expect, test } from "vitest";
import { CONTENTS } from "../lib/browser/features/help/contents.ts";
import { DIRECTORY_PATTERNS } from "../lib/odp/site/hosts.ts";
import { anchorOf, helpHtml } from "../scripts/help-pages.ts";
import config from "../wxt.config.ts";
import { pipeToClew } from "./support/command.ts";

const read = (file) => readFileSync(file, "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

const PAGES = [...readdirSync(".").filter((file) => file.endsWith(".md")), ...filesIn("docs", /\.md$/)];
const MANUAL = PAGES.filter((file) => file !== "docs/design.md");

function tokensIn(markdown, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** A page's parts, by their second-level headings. */
const sectionsOf = (file) =>
  Object.fromEntries(
    read(file)
      .split(/^## /m)
      .slice(1)
      .map((text) => [text.split("\n")[0], text]),
  );

/** What the rows of the tables name: the code in their first cells. */
const rowNamesIn = (markdown) =>
  tokensIn(markdown, "table")
    .flatMap(({ rows }) => rows.flatMap(([cell]) => tokensIn(cell.text, "codespan")))
    .map(({ text }) => text);

const setOf = (names) => [...new Set(names)].sort();

test.each([...PAGES, "training/README.md"])("every link, anchor and picture in %s resolves", (file) => {
  for (const { href } of tokensIn(read(file), "link", "image")) {
    if (/^https?:/.test(href)) continue;
    const [path, anchor] = href.split("#");
    const target = path ? join(dirname(file), path) : file;
    expect(existsSync(target), href).toBe(true);
    if (anchor) {
      const anchors = tokensIn(read(target), "heading").map(({ text }) => anchorOf(text));
      expect.soft(anchors, href).toContain(anchor);
    }
  }
});

test("the README leads to every page, and every picture is shown", () => {
  const targetsIn = (file, type) => tokensIn(read(file), type).map(({ href }) => join(dirname(file), href));
  expect(["README.md", ...targetsIn("README.md", "link")]).toEqual(expect.arrayContaining(PAGES));
  expect(setOf(PAGES.flatMap((file) => targetsIn(file, "image")))).toEqual(setOf(filesIn("docs", /\.png$/)));
});

test("the reference has every command and flag of the program, and no other", async () => {
  const help = pipeToClew(["--help"]).stdout.split("Commands:")[1].split("\n\n")[0];
  const names = help.match(/(?<=^ {2})\w+/gm).filter((name) => name !== "help");
  const modules = await Promise.all(filesIn("cli/commands", /\.ts$/).map((file) => import(resolve(file))));
  const commands = modules.flatMap(Object.values).filter((each) => each instanceof Command);
  const flagsOf = (name) => commands.find((each) => each.name() === name).options.map(({ long }) => long);

  const documented = Object.entries(sectionsOf("docs/command.md"))
    .filter(([heading]) => heading.startsWith("`clew "))
    .map(([heading, text]) => [heading, setOf(rowNamesIn(text).flatMap((row) => row.match(/^--\S+/) ?? []))]);
  expect(Object.fromEntries(documented)).toEqual(
    Object.fromEntries(names.map((name) => [`\`clew ${name}\``, setOf(flagsOf(name))])),
  );
});

test("the library's page has every export and type, and no other", () => {
  const program = ts.createProgram(["lib/api.ts"], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const api = checker.getSymbolAtLocation(program.getSourceFile("lib/api.ts"));
  const documented = rowNamesIn(read("docs/library.md")).map((row) => row.split("(")[0]);
  expect(setOf(documented)).toEqual(setOf(checker.getExportsOfModule(api).map(({ name }) => name)));
});

test.each(["chrome", "firefox"])("the privacy statement has a row for each permission in %s", (browser) => {
  const manifest = (config.manifest as (target: object) => object)({ browser });
  const permissions = Object.entries(manifest).flatMap(([key, value]) =>
    /permissions$/.test(key) ? value : [],
  );
  const hosts = DIRECTORY_PATTERNS.map((pattern) => pattern.split("/")[2].replace(/^www\./, ""));
  const documented = rowNamesIn(sectionsOf("docs/privacy.md").Permissions);
  expect(setOf(documented)).toEqual(setOf([...permissions, ...hosts]));
});

/** The strings and JSX texts of the extension's code, without its comments and names. */
function screenTexts() {
  const texts = [];
  for (const file of [...filesIn("lib/browser", /\.tsx?$/), ...filesIn("entrypoints", /\.tsx?$/)]) {
    const visit = (node) => {
      if (ts.isStringLiteralLike(node) || ts.isTemplateHead(node) || ts.isJsxText(node)) {
        texts.push(node.text.replace(/\s+/g, " ").trim());
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest));
  }
  return new Set(texts);
}

test("every name in bold is a text on one of Clew's screens", () => {
  const texts = screenTexts();
  const names = MANUAL.flatMap((file) => tokensIn(read(file), "strong")).map(({ text }) =>
    text.replace(/\s+/g, " "),
  );
  expect(names).toContain("Keep this page");
  expect(setOf(names).filter((name) => !texts.has(name))).toEqual([]);
});

test("the README's example is what the command prints", () => {
  const [, args, output] = /\$ npm run -s clew -- (.+)\n([^`]+)/.exec(read("README.md"));
  expect(pipeToClew(args.split(" ")).stdout).toBe(output);
});

test("the Help tab's contents name each page by its own title", () => {
  const { licences, ...pages } = CONTENTS;
  for (const [name, title] of Object.entries(pages)) {
    expect.soft(tokensIn(read(`docs/${name}.md`), "heading")[0].text).toBe(title);
  }
});

test.each([
  ["[a](privacy.md#permissions)", '<a href="#help/privacy/permissions">a</a>'],
  ["[a](#limits)", '<a href="#help/using/limits">a</a>'],
  ["[a](command.md#limits)", "a (see <code>docs/command.md</code> in Clew's source code)"],
  ["[a](../CHANGELOG.md)", "a (see <code>CHANGELOG.md</code> in Clew's source code)"],
  ["![a](pictures/popup.png)", ""],
])("the Help tab shows %s as %j", (markdown, html) => {
  expect(helpHtml("using", markdown)).toBe(`<p>${html}</p>\n`);
});

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeCsv } from "../../lib/catalogue/formats/csv.ts";
import { buildIndex } from "../../lib/node/build/build-index.ts";
import { writeIndex } from "../../lib/node/build/write-index.ts";
import { curlieFolder, scratchFile, scratchFolder } from "../support/building.ts";
import { CLEW, jsonLinesOf, runClew } from "../support/command.ts";

const ESCAPES = "\x1b[31m\x1b]0;renamed\x07\x9b2J\x7f";
const CONTROL = /[^\P{Cc}\t\n\r]/u;

describe("no control character reaches the terminal", () => {
  const title = `chess${ESCAPES}openings`;
  const category = `Games/Go${ESCAPES}`;
  const list = () => scratchFile("list.csv", `url,title\nhttps://example.org/,${title}\n`);
  const rows = async function* () {
    yield { category, url: "http://goban.example/", title: "Joseki" };
  };
  const files = buildIndex([{ date: "2026", rows }]);
  const index = async () => {
    const folder = scratchFolder();
    await writeIndex(await files, folder);
    return folder;
  };
  const run = async (...args) => {
    const result = await runClew(...args, "--index", await index());
    expect(result.stdout + result.stderr).not.toMatch(CONTROL);
    return result;
  };

  test("from a title or a file's name", async () => {
    const { stdout, stderr } = await run("classify", list(), `missing${ESCAPES}.csv`);
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/chess.*openings/),
      expect.stringMatching(/missing.*csv/),
    ]);
  });

  test("from a category's name", async () => {
    expect((await run("keywords", "Games")).stdout).toMatch(/Go.*renamed/);
  });

  test("from a mistyped option", async () => {
    expect((await run("search", "go", "--limit", ESCAPES)).stderr).toMatch(/renamed.*is invalid/);
  });

  test("in JSON, which keeps its values", async () => {
    expect(jsonLinesOf(await run("classify", list(), "--json"))[0].bookmark.title).toBe(title);
  });

  test("in CSV, where none hides a formula", () => {
    expect(writeCsv(["title"], [["\x1b=1+1\x9b"], ["two\nlines"]])).toBe(
      '\ufefftitle\r\n"\'=1+1"\r\n"two\nlines"\r\n',
    );
  });

  test("since only one file writes there", () => {
    const writers = readdirSync("cli", { recursive: true }).filter(
      (file) =>
        file.endsWith(".ts") &&
        /console\.|std(?:out|err)\.write/.test(readFileSync(join("cli", file), "utf8")),
    );
    expect(writers).toEqual(["output.ts"]);
  });
});

describe("what cannot be written is named in one line", () => {
  /** The lines of standard error, without those of the progress bar. */
  const said = ({ stderr }) => stderr.split("\n").filter((line) => line && !/^[█░]/.test(line));

  test.each(["build", "crawl"])("%s tries its folder before it reads the source", async (command) => {
    const out = join(scratchFile("file", ""), "out");
    const result = await runClew(command, scratchFile("damaged.tar.gz", "no archive"), "--out", out);
    expect([result.status, said(result)]).toEqual([
      1,
      [`clew: Cannot write to ${out}: a file stands where a folder is needed.`],
    ]);
  });

  /** A limit on the size of files acts as a full disk does: a write succeeds in part, and the next one fails. */
  const withLittleRoom = (command, ...args) =>
    spawnSync("sh", ["-c", `ulimit -f 1; exec "$0" ${CLEW} ${command}`, process.execPath, ...args], {
      encoding: "utf8",
    });

  test("standard output, though its start fits", () => {
    const result = withLittleRoom('classify --help > "$1"', join(scratchFolder(), "help"));
    expect([result.status, said(result)]).toEqual([
      1,
      [expect.stringMatching(/^clew: Cannot write to standard output/)],
    ]);
  });

  test("an index, of which nothing is left lying", () => {
    const out = scratchFolder();
    const result = withLittleRoom('build "$1" --out "$2" --threads 1', curlieFolder(), out);
    expect([result.status, said(result), readdirSync(out)]).toEqual([
      1,
      [expect.stringContaining(`clew: Cannot write to ${out}: the file has reached`)],
      [],
    ]);
  });
});

import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";
import { readSiteKeys } from "../../../lib/node/sources/site-list.ts";
import { scratchFile } from "../../support/building.ts";

test.each([
  ["typed", "# mine\r\n\r\n  WWW.A.example/index.html \r\n10.1.2.3/my page\r\n"],
  ["from a spreadsheet", "\ufeffName;URL\r\nA;http://a.example/\r\nB;http://10.1.2.3/my%20page\r\n"],
  ["in UTF-16", Buffer.from("\ufeffa.example\r\nhttp://10.1.2.3/my%20page", "utf16le")],
])("a list of sites may be %s", async (_, content) => {
  const log = new ReadLog();
  expect(await readSiteKeys(scratchFile("sites.txt", content), log)).toEqual(
    new Set(["a.example", "10.1.2.3/my%20page"]),
  );
  expect(log.problems).toBe(0);
});

test("a row without an address is reported, and the others are read", async () => {
  const problems = [];
  const file = scratchFile("sites.txt", "a.example\nask Jo\n");
  expect(await readSiteKeys(file, new ReadLog((each) => problems.push(each)))).toEqual(
    new Set(["a.example"]),
  );
  expect(problems).toEqual([{ place: `${file}:2`, cause: 'skipped a row: "ask Jo" is not a web address' }]);
});

test.each([
  ["notes.txt", "buy milk\n", /notes\.txt\. It names no site: in line 1/],
  ["sites.xlsx", Buffer.of(0x50, 0x4b, 3, 4, 0xe9), /sites\.xlsx\. This is a zip file or a spreadsheet/],
  ["huge.txt.gz", gzipSync(Buffer.alloc(51e6), { level: 1 }), /50 MB at most/],
])("%s is refused with the cause", async (name, content, cause) => {
  await expect(readSiteKeys(scratchFile(name, content), new ReadLog())).rejects.toThrow(cause);
});

import { expect, test } from "vitest";
import { readTable } from "../../lib/exchange/table.ts";

const linksIn = (...lines) => readTable(lines.join("\n")).rows.map(({ url, title }) => [url, title]);

test("a separator in a title or a comment does not part the list's lines", () => {
  expect(
    linksIn("# from a.org, b.org", "https://a.org/x Story | News.com", "https://b.org/y My title"),
  ).toEqual([
    ["https://a.org/x", "Story | News.com"],
    ["https://b.org/y", "My title"],
  ]);
});

test("a title that looks like an address stays the title", () => {
  expect(linksIn("Shop.com,https://www.shop.com/item/1")).toEqual([
    ["https://www.shop.com/item/1", "Shop.com"],
  ]);
});

test("a commented row and a Markdown fence are skipped, but not a title that starts with #", () => {
  expect(linksIn("```csv", "# Old,https://old.org/", "#1 fan page,https://fan.org/", "```")).toEqual([
    ["https://fan.org/", "#1 fan page"],
  ]);
});

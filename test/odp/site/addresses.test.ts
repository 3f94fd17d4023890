import { expect, test } from "vitest";
import { addressOfPath, pathInQuery, pathOfAddress } from "../../../lib/odp/site/addresses.ts";
import { isDirectoryUrl } from "../../../lib/odp/site/hosts.ts";

test.each([
  ["Arts", "https://curlie.org/en/Arts"],
  ["World/Deutsch/Online-Shops", "https://curlie.org/de/Online-Shops"],
  [
    "Kids_and_Teens/International/Deutsch/Spiele",
    "https://curlie.org/en/Kids_and_Teens/International/Deutsch/Spiele",
  ],
  ["Adult/World/Deutsch", "https://curlie.org/en/Adult/World/Deutsch"],
  ["World/Deutsch", "https://curlie.org/de"],
  ["World/Français/Société", "https://curlie.org/fr/Soci%C3%A9t%C3%A9"],
  ["World/Klingon/Qapla", "https://curlie.org/en/World/Klingon/Qapla"],
  ["Computers/Programming/Languages/C#", "https://curlie.org/en/Computers/Programming/Languages/C%23"],
  ["Computers/FAQs,_Help,_and_Tutorials", "https://curlie.org/en/Computers/FAQs,_Help,_and_Tutorials"],
])("%s has the address %s, and back", (path, address) => {
  expect(addressOfPath(path)).toBe(address);
  expect(pathOfAddress(address)).toBe(path);
});

test.each([
  ["http://www.dmoz.org/Business/Accounting/", "Business/Accounting"],
  ["https://dmoztools.net/World/Deutsch/Wirtschaft/index.html", "World/Deutsch/Wirtschaft"],
  ["https://curlie.org/Computers/Programming/Languages/C++/?a=b#c", "Computers/Programming/Languages/C++"],
])("%s shows %s", (address, path) => {
  expect(pathOfAddress(address)).toBe(path);
});

test.each([
  "https://curlie.org/",
  "https://curlie.org/en",
  "https://curlie.org/editors/editcat/index?cat=Arts",
  "https://curlie.org/public/suggest?cat=Arts",
  "https://curlie.org/docs/en/about.html",
  "https://curlie.org/Bookmarks/A/ann",
  "https://curlie.org/Arts/%E9",
  "https://curlie.org/constructor/Arts",
  "https://example.org/en/Arts",
])("%s shows no category", (address) => {
  expect(pathOfAddress(address)).toBeUndefined();
});

test("only the directory's own hosts are directory hosts", () => {
  expect(isDirectoryUrl("https://WWW.Curlie.org/en")).toBe(true);
  for (const url of [
    "https://curlie.org.example.com/",
    "https://curlie.org@example.com/",
    "https://notcurlie.org/",
    "https://forum.curlie.org/",
    "about:blank",
    undefined,
  ]) {
    expect(isDirectoryUrl(url), url).toBe(false);
  }
});

test.each(["?cat=Computers/C++", "url=a&cat=Top%2FComputers%2FC%2B%2B"])(
  "the query %s names C++",
  (query) => {
    expect(pathInQuery(query)).toBe("Computers/C++");
  },
);

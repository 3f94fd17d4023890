import { expect, test } from "vitest";
import { privateKindOf } from "../../../lib/catalogue/links/private-address.ts";
import { withoutPrivateParts } from "../../../lib/catalogue/links/private-parts.ts";

const SECRET = "https://a.org/reset-password/7/ab12cd34ef";
const seenOn = (page, contextPath = ["Chess"], more = {}) => ({
  page,
  contextPath,
  chances: [],
  seenAt: 1,
  ...more,
});
const linkWith = (fields) => ({
  url: "https://chess.org/",
  title: "Chess",
  contexts: [],
  bookmarks: [],
  ...fields,
});
const PUBLIC = seenOn("https://ann.org/links");

test.each([
  ["https://www.google.com/search?q=rash", "search"],
  ["https://duckduckgo.com/?q=rash", "search"],
  ["https://search.yahoo.com/web?p=rash", "search"],
  ["https://blog.org/?s=rash", "search"],
  ["https://shop.de/suche/ausschlag", "search"],
  ["https://wiki.org/w/index.php?title=Special:Search&x=1", "search"],
  ["https://app.org/#/search/rash", "search"],
  ["https://mail.example.org/u/0/", "personal"],
  ["https://example.org/a/b/#inbox/42", "personal"],
  ["https://bank.org/en/accounts/1", "personal"],
  [SECRET, "secret"],
  ["https://mail.com/", undefined],
  ["https://uni.edu/research/links.html", undefined],
  ["https://ann.org/links/search.html", undefined],
  ["https://ann.org/docs/api/settings", undefined],
  ["https://ann.org/index.php?page=links&s=2&utm_term=chess", undefined],
])("the address %s is %s", (address, kind) => expect(privateKindOf(address)).toBe(kind));

test("an ordinary link stays as it is", () => {
  const link = linkWith({ contexts: [PUBLIC] });
  expect(withoutPrivateParts(link)).toEqual(link);
});

test("a gathered secret link goes, and so does one that was seen only on private pages", () => {
  expect(withoutPrivateParts(linkWith({ url: SECRET, contexts: [PUBLIC] }))).toBeUndefined();
  expect(withoutPrivateParts(linkWith({ contexts: [seenOn("https://mail.a.org/")] }))).toBeUndefined();
});

test("a private page's context goes, with the title that it gave", () => {
  const contexts = [seenOn("https://a.org/search?q=rash", ["Your rash"]), PUBLIC];
  expect(withoutPrivateParts(linkWith({ title: "Your rash", contexts }))).toEqual(
    linkWith({ contexts: [PUBLIC] }),
  );
});

test("phrases and titles lose their secrets", () => {
  const contexts = [seenOn(PUBLIC.page, ["Chess", `Or use ${SECRET}`, "ann@mail.example"])];
  expect(withoutPrivateParts(linkWith({ contexts })).contexts[0].contextPath).toEqual([
    "Chess",
    "Or use a.org",
  ]);
  const kept = linkWith({
    url: "https://a.org/x",
    title: "a.org/x?token=abc",
    choice: { kind: "kept", madeAt: 1 },
  });
  expect(withoutPrivateParts(kept)).toEqual({ ...kept, title: "a.org" });
});

test("bookmarks, choices and listings stay, however secret they look", () => {
  const bookmark = { url: SECRET, title: SECRET, folders: [], tags: [], chances: [] };
  for (const fields of [
    { title: SECRET, bookmarks: [bookmark] },
    { choice: { kind: "moved", category: "Games", madeAt: 1 } },
    {
      contexts: [
        seenOn("https://curlie.org/en/Computers/Internet/Search/x", ["Chess"], { listedIn: "Games" }),
      ],
    },
  ]) {
    const link = linkWith({ url: SECRET, ...fields });
    expect(withoutPrivateParts(link)).toEqual(link);
  }
});

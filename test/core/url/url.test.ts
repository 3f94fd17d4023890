import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { keyAndParents, urlKey } from "../../../lib/core/url/url.ts";
import { cutIntoWords, urlRunsOf } from "../../../lib/core/url/words.ts";

const seeded = { seed: 7, numRuns: 500 };

describe("the URL normaliser", () => {
  it.each([
    ["HTTPS://WWW2.Example.org/Chess/index.html#top", "example.org/chess"],
    [" example.org/ ", "example.org"],
    ["example.org:8080/default.aspx", "example.org:8080"],
    ["http://ann:secret@example.org./a//", "example.org/a"],
    ["http://example.org/?id=3&utm_source=mail", "example.org?id=3"],
    ["http://www.org/", "www.org"],
    ["http://bücher.example/", "xn--bcher-kva.example"],
    ["ftp://example.org/pub/", "example.org/pub"],
    ["https://app.example.org/#/Chess/", "app.example.org#/chess"],
    ["https://twitter.com/#!/nasa", "twitter.com#/nasa"],
    ["https://mail.example/u/0/#inbox/42", "mail.example/u/0#/inbox/42"],
    ["https://docs.example/d/edit#gid=7&range=A1", "docs.example/d/edit#gid=7"],
    ["https://app.example.org/#!/", "app.example.org"],
    ["https://example.org/rules.pdf#page=3", "example.org/rules.pdf"],
    ["https://example.org/a#:~:text=and/or", "example.org/a"],
    ["https://example.org/a#utm_source=mail", "example.org/a"],
    ["javascript:alert(1)", undefined],
    ["mailto:ann@example.org", undefined],
    ["", undefined],
  ])("keys %s", (url, key) => expect(urlKey(url)).toBe(key));

  it("gives a key that is its own key", () => {
    const urls = fc.webUrl({ withQueryParameters: true, withFragments: true });
    fc.assert(
      fc.property(urls, (url) => urlKey(urlKey(url) ?? "") === urlKey(url)),
      seeded,
    );
  });

  it("ignores scheme, www, case, last slash and anchor", () => {
    fc.assert(
      fc.property(fc.domain(), fc.stringMatching(/^(\/[a-z]{1,8}){0,3}$/), (host, path) => {
        expect(urlKey(`HTTPS://www.${host.toUpperCase()}${path}/#part`)).toBe(
          urlKey(`http://${host}${path}`),
        );
      }),
      seeded,
    );
  });

  it("never throws", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => urlKey(text) !== ""),
      seeded,
    );
  });

  it("lists parent paths, nearest first", () => {
    expect(keyAndParents("a.org/b/c?d=e/f")).toEqual(["a.org/b/c?d=e/f", "a.org/b/c", "a.org/b", "a.org"]);
    expect(keyAndParents("a.org/b?c#/d/e")).toEqual(["a.org/b?c#/d/e", "a.org/b?c", "a.org/b", "a.org"]);
  });
});

describe("words in URLs", () => {
  it("leaves out the suffix, the file's ending and the query", () => {
    expect(urlRunsOf("chessclub.co.uk/caf%c3%a9/rules2.html?x=menu")).toEqual(["chessclub", "café", "rules"]);
    expect(urlRunsOf(urlKey("http://bücher.example/"))).toEqual(["bücher"]);
    expect(urlRunsOf(urlKey("http://клуб.шахматы.рф/"))).toEqual(["клуб", "шахматы"]);
    expect(urlRunsOf("xn--99999999999.chess.org")).toEqual(["chess"]);
  });

  it("cuts a run into the likeliest words", () => {
    const costs = new Map(Object.entries({ chess: 6, club: 4, hess: 11, sclub: 12 }));
    expect(
      cutIntoWords(
        "ukchessclub",
        (word) => costs.get(word),
        () => true,
      ),
    ).toEqual(["chess", "club"]);
  });
});

it("an endless path has only its first few parents", () => {
  const key = `a.org${"/a".repeat(100_000)}`;
  const keys = keyAndParents(key);
  expect([keys[0], keys.at(-1), keys.length]).toEqual([key, "a.org", 33]);
});

import { expect, test } from "vitest";
import { siteKeysOf } from "../../../lib/core/evidence/site-keys.ts";
import { publisherOf, servesOtherSites } from "../../../lib/core/url/platforms.ts";

/** "=" marks a key that names the page itself. */
const keysOf = (url: string) => siteKeysOf(url).map(({ key, isSamePage }) => (isSamePage ? `=${key}` : key));

test.each([
  ["https://www.a.org/", ["=a.org"]],
  ["a.org/b/c", ["=a.org/b/c", "a.org/b", "a.org"]],
  ["a.org/en-gb/", ["=a.org/en-gb", "=a.org"]],
  ["m.a.co.uk/b", ["=m.a.co.uk/b", "m.a.co.uk", "=a.co.uk/b", "a.co.uk"]],
  ["cs.a.edu", ["=cs.a.edu", "a.edu"]],
  ["ann.github.io/notes", ["=ann.github.io/notes", "ann.github.io"]],
  ["ann.wordpress.com", ["=ann.wordpress.com"]],
  ["facebook.com", ["=facebook.com"]],
  ["facebook.com/de", ["=facebook.com/de"]],
  ["github.com/ann/chess", ["=github.com/ann/chess", "github.com/ann"]],
  ["twitter.com/#!/nasa", ["=twitter.com#/nasa"]],
  ["http://192.0.2.7:8080/a", ["=192.0.2.7:8080/a", "192.0.2.7:8080"]],
  ["mailto:ann@a.org", []],
])("what is known of %s may stand under %j", (url, keys) => {
  expect(keysOf(url)).toEqual(keys);
});

test.each([
  ["https://news.bbc.co.uk/", "bbc.co.uk"],
  ["https://www.ann.tumblr.com/post/1", "ann.tumblr.com"],
  ["https://www.tumblr.com/", "tumblr.com"],
])("%s is published by %s", (url, publisher) => {
  expect(publisherOf(url)).toBe(publisher);
});

test("a host for advertising or files is told from a site with a like name", () => {
  const hosts = [
    "ad.doubleclick.net",
    "d1.cloudfront.net",
    "cdn2.shop.example",
    "cdn.com",
    "statics.example.org",
  ];
  expect(hosts.map(servesOtherSites)).toEqual([true, true, true, false, false]);
});

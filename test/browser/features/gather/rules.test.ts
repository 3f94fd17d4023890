import { expect, test } from "vitest";
import { refusalOfUrl } from "../../../../lib/browser/features/gather/refusal.ts";
import {
  FIRST_SWITCHES,
  hostOf,
  isOnAt,
  originsOf,
  withSwitch,
} from "../../../../lib/browser/features/gather/switches.ts";
import { isPrivateUrl } from "../../../../lib/core/url/private-hosts.ts";

test.each([
  "localhost:3000",
  "intranet",
  "wiki.corp.",
  "printer.local",
  "10.1.2.3",
  "172.31.0.1",
  "192.168.0.1",
  "0x7f.1",
  "[fd00::1]",
])("%s is a private host", (host) => expect(isPrivateUrl(`http://${host}/`)).toBe(true));

test.each(["example.org", "10.com", "172.32.0.1", "local.example.org", "192.168.example.org"])(
  "%s is public",
  (host) => {
    expect(isPrivateUrl(`http://${host}/`)).toBe(false);
  },
);

test("a private window and the editors' pages are refused", () => {
  expect(refusalOfUrl("https://curlie.org/en/Arts", false)).toBeUndefined();
  expect(refusalOfUrl("https://curlie.org/en/Arts", true)).toContain("private window");
  expect(refusalOfUrl("https://curlie.org/editors/", false)).toContain("public category pages");
});

test("a site's switch covers its host with and without www, and no other", () => {
  const site = { site: hostOf(" HTTPS://www.Ann.org:8080/links ") };
  expect(originsOf(site)).toEqual(["*://ann.org/*", "*://www.ann.org/*"]);
  const switches = withSwitch(FIRST_SWITCHES, site, true);
  const urls = ["http://ann.org/", "https://www.ann.org/a", "https://mail.ann.org/"];
  expect(urls.map((url) => isOnAt(switches, url))).toEqual([true, true, false]);
  expect(withSwitch(switches, site, false)).toEqual(FIRST_SWITCHES);
  expect(["*", "*.org", "not a site"].map(hostOf)).toEqual(["", "", ""]);
});

test("the switch for all sites does not overrule the directory's own", () => {
  expect(isOnAt({ directories: false, everywhere: true, sites: [] }, "https://curlie.org/en/Arts")).toBe(
    false,
  );
});

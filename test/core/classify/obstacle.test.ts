import { expect, test } from "vitest";
import { obstacleOf } from "../../../lib/core/classify/obstacle.ts";
import { readPage } from "../../../lib/core/pageparse/read-page.ts";
import { savedDom } from "../../../lib/core/pageparse/saved-dom.ts";
import { CHESS, html } from "../../support/pages.ts";

const obstacleIn = (source) => obstacleOf(readPage(savedDom(source)));

test.each([
  ["empty", "", "<div id=app></div><script>start('a long script with many words')</script>"],
  ["bot-check", "Just a moment...", "<p>This takes a few seconds."],
  ["bot-check", "shop.example", "<p>Please verify you are a human to go on."],
  ["error", "404 Not Found", "<hr>nginx"],
  ["error", "Acme Widgets", "<h1>Sorry, that page could not be found</h1>"],
  ["error", "Acme Widgets", "<h1>Back soon</h1><p>We are down for scheduled maintenance."],
  ["parked", "knights.example", "<p>This domain is for sale. Make an offer today."],
  ["consent-wall", "Before you continue", "<p>We and our partners store data on your device."],
])("%s: %s", (obstacle, title, body) => {
  expect(obstacleIn(html(title, body))).toBe(obstacle);
});

test("a short real page is let through, also with a number like an error's in its title", () => {
  expect(obstacleIn(CHESS)).toBeUndefined();
  expect(obstacleIn(html("500 Miles Running Club", "<p>We meet on Sundays by the river."))).toBeUndefined();
  expect(obstacleIn(html("Green Lawns", "<p>Call us for garden maintenance."))).toBeUndefined();
});

test("an article about error pages is no error page", () => {
  const letters = [..."bcdfghjklmnpqrst"];
  const words = letters.flatMap((first) => letters.map((last) => `${first}a${last}o`));
  expect(obstacleIn(html("How to fix a 404 error", `<p>${words.join(" ")}`))).toBeUndefined();
});

test("text that is mostly undecoded is an obstacle, and a few lost accents are none", () => {
  const asUtf8 = (text) => Buffer.from(text, "latin1").toString();
  expect(obstacleIn(html(asUtf8("\xd6\xd0\xb9\xfa\xcf\xf3\xc6\xe5"), "<p>Copyright 2024"))).toBe("encoding");
  expect(obstacleIn(html(asUtf8("Bücher"), asUtf8("<p>Romane und Märchen für Kinder")))).toBeUndefined();
});

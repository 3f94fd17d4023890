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

// Model-written, like the pages below.
test.each([
  ["error", "Bäckerei Korn", "<h1>Hoppla</h1><p>Die gewünschte Seite wurde leider nicht gefunden."],
  ["error", "Pagina non trovata - Vini Rossi", "<p>Torna alla home oppure usa la ricerca."],
  ["error", "ページが見つかりません | 山田商店", "<p>お探しのページは移動または削除された可能性があります。"],
  ["error", "Ошибка", "<p>Запрашиваемая страница не существует. Вернитесь на главную."],
  ["error", "Sayfa bulunamadı", "<p>Aradığınız sayfa kaldırılmış olabilir."],
  ["error", "الصفحة غير موجودة", "<p>يرجى العودة إلى الرئيسية"],
  ["error", "Maison Dupont", "<h1>Site en maintenance</h1><p>Nous revenons très vite."],
  ["placeholder", "Talleres Gómez", "<h1>Sitio en construcción</h1><p>Vuelva a visitarnos."],
  ["placeholder", "Strona w budowie", "<p>Zapraszamy wkrótce."],
  ["placeholder", "网站建设中", "<p>敬请期待，谢谢您的关注。"],
  ["placeholder", "Welcome to nginx!", "<p>If you see this page, the web server is successfully installed."],
  ["placeholder", "Index of /", "<h1>Index of /</h1><a href=a>cgi-bin/</a> <a href=b>images/</a>"],
  ["placeholder", "Harbour Studio", "<p>Vivamus ultricies nec tellus, aenean commodo ligula eget dolor."],
  ["parked", "fietsen.example", "<h1>Deze domeinnaam is te koop</h1><p>Doe vandaag nog een bod."],
  ["parked", "pchely.example", "<p>Этот домен продаётся. Свяжитесь с владельцем."],
  ["bot-check", "loja.example", "<p>Confirme que você é humano para continuar."],
  [
    "consent-wall",
    "Tagblatt",
    "<p>Wir verwenden Cookies. Bitte stimmen Sie zu.<button>Alle akzeptieren</button>",
  ],
  [
    "sign-in",
    "Kirjaudu sisään",
    "<form><label>Sähköpostiosoite</label><input></form><a href=/>Luo uusi tili</a>",
  ],
  ["sign-in", "Mtandao wa Wanafunzi", "<p>Barua pepe <input> Nenosiri <input type=password>"],
  ["empty", "Welcome", "<p>Are you of legal drinking age? <button>Yes</button> <button>No</button>"],
  ["error", "You are in the queue", "<p>Your estimated wait time is 5 minutes."],
  ["empty", "Feed", "<p>Bitte aktivieren Sie JavaScript in Ihrem Browser."],
])("%s in other words: %s", (obstacle, title, body) => {
  expect(obstacleIn(html(title, body))).toBe(obstacle);
});

const MENU = Array.from({ length: 90 }, (_, place) => `<li><a href=/${place}>Aisle${place}</a>`).join("");
const BEES = `<p>We keep forty hives on the moor, and sell heather honey, beeswax candles and nucleus colonies.
  <p>Beginners' courses run from April to July, with veils, gloves and smokers provided by the apiary.
  <p>Swarms are collected free of charge anywhere in the valley, usually within the same afternoon.`;
const LOGIN = "<h3>Log in</h3><form><input><input type=password></form>";

test("a site's menus do not make its error or sign-in page a real one", () => {
  expect(obstacleIn(html("Moor Honey", `<ul>${MENU}</ul><h1>Page not found</h1>`))).toBe("error");
  expect(obstacleIn(html("Customer Login", `<ul>${MENU}</ul>${LOGIN}${BEES}`))).toBe("sign-in");
});

test.each([
  ["a sign-in box", "Moor Honey", LOGIN + BEES],
  ["a hidden sign-in box", "Moor Honey", `<div hidden>${LOGIN}</div><p>Heather honey and beeswax candles.`],
  ["a word on cookies", "Moor Honey", `<p>This site uses cookies.${BEES}`],
  ["something that is coming soon", "Moor Honey", `<h2>Coming soon</h2>${BEES}`],
  ["something for sale", "Hives for sale at moorhoney.example", BEES],
  ["goods for sale on its site", "Caravans", "<p>Touring caravans for sale on our site."],
  ["some filler", "Moor Honey", `${BEES}<p>Lorem ipsum dolor sit amet.`],
  ["Latin", "De bello Gallico", "<p>Gallia est omnis divisa in partes tres, quarum unam incolunt Belgae."],
  [
    "maintenance in German",
    "Heizung Maier",
    "<p>Wartung und Reparatur von Heizungen, Thermen und Solaranlagen.",
  ],
  ["robots", "Robot club", "<p>We build line-following robots with pupils, and enter the regional league."],
])("a real page may have %s", (_, title, body) => {
  expect(obstacleIn(html(title, body))).toBeUndefined();
});

const HEADLINE = "<h1>Council approves harbour plan</h1>";
const PAYWALL =
  "<p>Subscribe to continue reading. Get unlimited digital access for $5 a month, and cancel at any time.";

test.each([
  HEADLINE + PAYWALL,
  `<nav>${MENU}</nav>${HEADLINE}${PAYWALL}`,
  "<p>You have reached your limit of free articles.",
  "<p>Dieser Artikel ist nur für Abonnenten verfügbar.",
  "<p>Cet article est réservé aux abonnés. Abonnez-vous pour lire la suite.",
])("a paywall without the article asks to sign in (%#)", (body) => {
  expect(obstacleIn(html("The Courier", body))).toBe("sign-in");
});

test.each([
  ["a paywall after its first paragraphs", HEADLINE + BEES + PAYWALL],
  [
    "linked headlines, one for subscribers",
    `${BEES.replaceAll("<p>", "</a><p><a href=/a>")}</a><p>Subscribers only`,
  ],
  ["a newsletter", "<p>Subscribe to our letter on hives and honey."],
  [
    "its topic in the offer",
    "<p>Subscribe to read our weekly essays on beekeeping, honey harvests, queen rearing and the health of hives across Britain.",
  ],
  [
    "its topic beside a word of sales talk",
    "<p>Reports of every civil jury trial in Texas, with verdicts, settlements and expert witnesses. Trial transcripts and appeals for attorneys and judges.<p>Search (subscribers only)",
  ],
  ["no need to subscribe", "<p>Chess puzzles and endgame studies.<p>No subscription required."],
])("a page with %s is no bare paywall", (_, body) => {
  expect(obstacleIn(html("The Courier", body))).toBeUndefined();
});

test("an HTTP status tells an error in any words, but a long page outweighs it", () => {
  const withStatus = (status, body) =>
    obstacleOf({ ...readPage(savedDom(html("Moor Honey", body))), status });
  const joke = "<p>The bees flew off with this one, and left only an empty comb.";
  expect([200, 404, 401].map((status) => withStatus(status, joke))).toEqual([undefined, "error", "sign-in"]);
  expect(withStatus(404, BEES.repeat(10))).toBeUndefined();
  expect(withStatus(404, `<h1>Not found</h1>${BEES.repeat(10)}`)).toBe("error");
});

test("a domain dealer's long page is parked by its title", () => {
  expect(obstacleIn(html("MoorHoney.example is for sale | Names", BEES.repeat(10)))).toBe("parked");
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

import { expect, test } from "vitest";
import { categoriseLinks } from "../../../lib/core/theseus/categorise.ts";
import { nounPhrasesOf } from "../../../lib/core/theseus/noun-phrases.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { classify } from "../../../lib/odp/report/report.ts";
import { html } from "../../support/pages.ts";

const index = await loadIndex();

const sort = (rows, list?) =>
  categoriseLinks(
    index,
    rows.map(([, url, title]) => ({ url, contextPath: title ? [title] : [], list })),
    { nounPhrasesOf, readsUrls: true },
  );
const languagesOf = (links) => links.map(({ language }) => language);

const ENGLISH = [
  ["en", "https://mail.google.com/mail/u/0/#inbox", "Inbox (3) - Gmail"],
  ["en", "https://www.vegas.com/hotels/deals", "Las Vegas hotels"],
  ["en", "https://en.wikipedia.org/wiki/Ludwig_van_Beethoven", "Ludwig van Beethoven - Wikipedia"],
  ["en", "https://cycling.example/tour-de-france/", "Tour de France 2024"],
  ["en", "https://food.example/recipes/chilli-con-carne", "Chilli con carne"],
  ["en", "https://food.example/la-cocina/chilli-con-carne-de-la-casa", ""],
  ["en", "https://beispiel.de/", "Chess openings"],
];
const FOREIGN = [
  ["de", "https://a.example/", "Schach für Anfänger"],
  ["de", "https://beispiel.de/", "Freiwillige Feuerwehr"],
  ["fr", "https://b.example/", "Recettes de cuisine"],
  ["ru", "https://c.example/", "Шахматы"],
  ["ja", "https://rei.jp/", "将棋"],
];

test("a link has the language of its own words, whatever its address spells", async () => {
  const rows = [...ENGLISH, ...FOREIGN];
  expect(languagesOf(await sort(rows))).toEqual(rows.map(([language]) => language));
});

test("a link takes neither the language nor the branch of its neighbours", async () => {
  const german = [
    "de",
    "https://d.example/",
    "Wir sind ein Verein und spielen jeden Freitag Schach in der Stadt",
  ];
  const rows = [german, german, ENGLISH[1], FOREIGN[2]];
  const links = await sort(rows, "list");
  expect(languagesOf(links)).toEqual(["de", "de", "en", "fr"]);
  expect(links[2].suggestions[0].path).not.toMatch(/^World/);
  expect(languagesOf(await sort([...ENGLISH, FOREIGN[3]], "list")).at(-1)).toBe("ru");
});

const BEES = "Ovde možete da pročitate vesti o gajenju pčela, cenama meda i lepom vremenu za pašu.";
const NEWS = "Kabar terbaru hari ini tentang politik, ekonomi dan olahraga dari seluruh negeri.";

test.each([
  ["sr", "sr-Latn", "a.example", BEES],
  ["sr", "", "primer.rs", BEES],
  ["hr", "hr", "primer.rs", BEES],
  ["id", "", "a.example", NEWS],
  ["ms", "ms", "a.example", NEWS],
  ["ms", "", "contoh.com.my", NEWS],
  ["ms", "", "a.example", "Sila hubungi kami untuk maklumat lanjut kerana tempat adalah terhad."],
  ["si", "", "a.example", "අපගේ වෙබ් අඩවියට සාදරයෙන් පිළිගනිමු."],
  ["en", "de", "beispiel.de", "Shopping: cowboy hat, die casting tools, board games"],
])("a page is in %s if it declares '%s' at %s", async (language, declared, url, text) => {
  const page = html("", `<p>${text}`, declared);
  expect((await classify(index, { url, html: page })).language).toBe(language);
});

test("the stray letters of undecoded text name no language", async () => {
  const page = html(Buffer.from("d6d0b9facff3c6e5d0adbbe1d0c2cec5", "hex").toString(), "", "");
  expect(await classify(index, { html: page })).toMatchObject({ obstacle: "encoding", language: "en" });
});

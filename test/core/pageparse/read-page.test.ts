import { describe, expect, it } from "vitest";
import { LIMITS } from "../../../lib/core/pageparse/limits.ts";
import { TAG_CLASSES } from "../../../lib/core/pageparse/page.ts";
import { readPage } from "../../../lib/core/pageparse/read-page.ts";
import { savedDom } from "../../../lib/core/pageparse/saved-dom.ts";
import { DEFAULT_WEIGHTING, weigh } from "../../../lib/core/pageparse/weighting.ts";

const read = (html) => readPage(savedDom(html));
const wordsIn = (html) => read(html).words.map(([word]) => word);

describe("PageParse", () => {
  it("counts each word in its lowest-numbered tag class", () => {
    const { words } =
      read(`<title>one</title><meta name="Description" content="two"><meta name="keywords" content="tags">
      <h2><a><b>three</b></a></h2><h5>four</h5><ul><li><a href="/">five</a> six</ul><p>seven`);
    expect(Object.fromEntries(words.map(([word, counts]) => [word, TAG_CLASSES[counts.indexOf(1)]]))).toEqual(
      {
        one: "title",
        two: "meta",
        tags: "meta",
        three: "heading",
        four: "subheading",
        five: "anchor",
        six: "emphasis",
        seven: "text",
      },
    );
  });

  it.each([
    "<script>unseen</script>",
    "<style>unseen</style>",
    "<noscript>unseen</noscript>",
    "<template>unseen</template>",
    "<p hidden>unseen</p>",
    '<p style="color: red; DISPLAY : none">unseen</p>',
    '<p style="visibility: hidden"><b>unseen</b></p>',
    "<dialog>unseen</dialog>",
    "<svg><title>unseen</title></svg>",
    "<iframe><b>unseen</b></iframe>",
    '<div id="onetrust-banner-sdk">unseen</div>',
    '<div class="cookie-notice">unseen</div>',
  ])("skips %s", (html) => expect(wordsIn(`<p>seen</p>${html}`)).toEqual(["seen"]));

  it("reads a cookie recipe, and a body that says its banner is showing", () => {
    expect(wordsIn('<body class="cookie-banner-open"><div class="cookie-recipe">butter')).toEqual(["butter"]);
  });

  it("reads what is invisible only until it is scrolled to", () => {
    expect(wordsIn('<div class="wow slideInUp" style="visibility: hidden">butter')).toEqual(["butter"]);
  });

  it("reads a page that is all invisible until its script has run", () => {
    const html = '<div style="visibility: hidden"><h1>chess</h1><p style="display: none">unseen</p></div>';
    expect(wordsIn(html)).toEqual(["chess"]);
  });

  it("reads a visible child of an invisible parent, and nothing else of the parent", () => {
    const visible = (text) => `<b style="visibility: visible">${text}</b>`;
    const html = `<p>first<div style="visibility: hidden">unseen <p>${visible("chess")}</p><p hidden>${visible("unseen")}</div>`;
    expect(wordsIn(html)).toEqual(["first", "chess"]);
  });

  it.each([
    '<div hidden id="S:1a"><p>chess</p><p hidden>unseen</p></div>',
    '<table hidden><tbody id="S:2"><tr><td>chess</table>',
    "<div hidden><main>chess</main></div>",
  ])("reads the streamed block %s", (html) =>
    expect(wordsIn(`<p>loading</p>${html}`)).toEqual(["loading", "chess"]),
  );

  it("tells the main text and the headings from links, a block to a line", () => {
    const page = read(
      "<nav><h2>Menu</h2></nav><h1>Chess <i>club</i></h1><p>We <b>meet</b><br>weekly <a href=/>here</a>",
    );
    expect(page).toMatchObject({ headings: "Chess club", mainText: "Chess club\nWe meet\nweekly" });
  });

  it("gathers the addresses and phone numbers that the markup declares, but not an event's", () => {
    const address = {
      streetAddress: "1 Main St",
      addressLocality: "Salem",
      addressRegion: "MA",
      postalCode: "01970",
    };
    const items = [
      { "@type": "Dentist", address: { ...address, addressCountry: { name: "US" } }, telephone: "555 0100" },
      { "@type": "MusicEvent", address: "Leeds" },
    ];
    const page = read(`<script type="application/ld+json">${JSON.stringify(items)}</script>
      <address>2 High St,<br>Bath</address><a href="tel:%2B441132450000">Call</a>`);
    expect(page.addresses).toEqual([
      "1 Main St, Salem, MA 01970, US",
      "555 0100",
      "2 High St, Bath",
      "+441132450000",
    ]);
  });

  it("counts menus and footers for less, and keeps them out of the opening", () => {
    const page = read("<nav>login</nav><p>chess</p><footer>Bath</footer>");
    const counts = Object.fromEntries(page.words.map(([word, each]) => [word, each.at(-1)]));
    expect(counts.login).toBeLessThan(counts.chess);
    expect([page.opening, page.closing]).toEqual(["chess", "login\nchess\nBath"]);
  });

  it("falls back on Open Graph and JSON-LD, and passes over broken JSON-LD", () => {
    const page =
      read(`<meta property="og:title" content="Kettle"><script type="application/ld+json">{oops</script>
      <script type="application/ld+json">{"@graph": [null, {"@type": ["Product"], "description": "Boils water"}]}</script>`);
    expect(page).toMatchObject({ title: "Kettle", description: "Boils water", declaredTypes: ["product"] });
  });

  it("reads the first part of a page past a limit, and says so", () => {
    for (const excess of [
      "<div>".repeat(100 * LIMITS.depth),
      "word ".repeat(LIMITS.characters / 4),
      "<br>".repeat(LIMITS.nodes),
      " ".repeat(LIMITS.htmlCharacters),
    ]) {
      const page = read(`<title>Chess</title><p>first</p>${excess}<p>last`);
      expect(page).toMatchObject({ title: "Chess", truncated: true });
      expect(page.words.map(([word]) => word)).toContain("first");
      expect(page.words.map(([word]) => word)).not.toContain("last");
    }
    expect(read("<p>short").truncated).toBe(false);
  });
});

describe("weights", () => {
  it("are local × global ÷ normaliser, each replaceable", () => {
    const scheme = (local, global, normaliser) => ({ ...DEFAULT_WEIGHTING, local, global, normaliser });
    expect(weigh([3, 1], [1, 4], scheme("tf", "idf", "cosine"))).toEqual([0.6, 0.8]);
    expect(weigh([3, 1], [1, 4], scheme("binary", "none", "sum"))).toEqual([0.5, 0.5]);
    expect(weigh([Math.E], [3], scheme("log", "idf", "none"))).toEqual([6]);
  });
});

import { describe, expect, test } from "vitest";
import { savedDom } from "../../../lib/core/pageparse/saved-dom.ts";
import { finish } from "../../../lib/core/pageparse/steps.ts";
import { LONGEST_PHRASE, MOST_LINKS, MOST_PHRASES } from "../../../lib/core/theseus/link.ts";
import { titleOfContext } from "../../../lib/core/theseus/link-title.ts";
import { readLinks } from "../../../lib/odp/site/read-links.ts";
import { directoryPage, LAYOUTS, type Listing } from "./pages.ts";

const read = (html: string, url = "https://www.home.org/links/", wanted?: string) =>
  finish(readLinks(savedDom(html), url, wanted));
const a = (name: string, text = name) => `<a href="https://${name}.org/">${text}</a>`;
const pathsOf = (body: string) =>
  read(`<title>Title</title>${body}`).links.map((link) => link.contextPath.join(" < "));
const urlsOf = (body: string) => read(body).links.map(({ url }) => url);

describe("context paths", () => {
  test.each([
    [
      "nested lists and their lead-ins",
      `<p>Games I play:</p><ul><li>Chess<ul><li>${a("a")} - opening theory<li>${a("b")}</ul><li>${a("c")}</ul>${a("d")}`,
      [
        "a < opening theory < Chess < Games I play < Title",
        "b < Chess < Games I play < Title",
        "c < Games I play < Title",
        "d < Title",
      ],
    ],
    [
      "a list that follows its item, as older pages have it",
      `<ul><li>${a("a")}</li><ul><li>${a("b")}</li></ul><li>${a("c")}</li></ul>`,
      ["a < Title", "b < a < Title", "c < Title"],
    ],
    [
      "definition lists",
      `<dl><dt>${a("a")}<dd>About rooks<dt>Knights<dd>${a("b")}<dd>${a("c")}</dl>`,
      ["a < About rooks < Title", "b < Knights < Title", "c < Knights < Title"],
    ],
    [
      "tables",
      `<table><tr><th>Site<th>Notes<tr><th colspan=2>Clubs<tr><td>${a("a")}<td>In Leeds<tr><td>In York<td>${a("b")}</table>`,
      ["a < In Leeds < Clubs < Title", "b < In York < Clubs < Title"],
    ],
    [
      "cards",
      `<h2>Tools</h2><div><h3>${a("a")}</h3><p>An engine</p></div>
       <div><h3>Clock</h3><p>Times games</p>${a("b", "More")}</div>${a("c", "<h3>Board</h3><p>Wooden</p>")}`,
      [
        "a < An engine < Tools < Title",
        "More < Times games < Clock < Tools < Title",
        "Board Wooden < Tools < Title",
      ],
    ],
    [
      "runs of links split by <br>",
      `<b>Clubs</b><br>${a("a")} in Leeds<br>${a("b")}<br>Meets weekly<br>${a("c")}<br><a href="/">Back home</a><br>Shops: ${a("d")}, ${a("e")}`,
      [
        "a < in Leeds < Clubs < Title",
        "b < Meets weekly < Clubs < Title",
        "c < Clubs < Title",
        "d < Shops < Clubs < Title",
        "e < Shops < Clubs < Title",
      ],
    ],
    [
      "a line made bold by its style",
      `<p><span style="font-weight: 700">Clubs</span><p>${a("a")}<p><span style="font-weight:400">Shops</span><p>${a("b")}`,
      ["a < Shops < Clubs < Title", "b < Clubs < Title"],
    ],
    [
      "headings by level, even in wrappers of their own",
      `<header><h1>Games</h1></header><div><h2>Chess</h2></div><h3>Openings</h3>${a("a")}<h2>Poker</h2>${a("b")}`,
      ["a < Openings < Chess < Games < Title", "b < Poker < Games < Title"],
    ],
    [
      "images and labels",
      `<p>${a("a", '<img alt="Chess club">')}<p><a href="https://b.org/" aria-label="Go club"><svg></svg></a>`,
      ["Chess club < Title", "Go club < Title"],
    ],
    [
      "preformatted text",
      `<pre>${a("a")} for rooks\n${a("b")} for pawns</pre>`,
      ["a < for rooks < Title", "b < for pawns < Title"],
    ],
    ["a URL linked twice", `<p>${a("a", "<img>")}<p>${a("a", "Chess club")}`, ["Chess club < Title"]],
    [
      "words that are also properties",
      `<h2>__proto__</h2>${a("constructor")}`,
      ["constructor < __proto__ < Title"],
    ],
  ])("come from %s", (_, body, paths) => {
    expect(pathsOf(body)).toEqual(paths);
  });

  test("links under one heading are one list", () => {
    const [first, second, third] = read(`<h2>Chess</h2>${a("a")}<br>${a("b")}<h2>Poker</h2>${a("c")}`).links;
    expect(first.list).toBe(second.list);
    expect(third.list).not.toBe(first.list);
  });
});

describe("which links count", () => {
  test("not navigation, footers, share buttons, advertisements or hidden ones; but a blogroll does", () => {
    const body = `<body class="has-ads"><nav>${a("a")}</nav><footer>${a("b")}</footer><div class="post share-buttons">${a("c")}</div>
      <a href="https://www.facebook.com/sharer/sharer.php?u=https://home.org">Share</a><div id="ad-slot">${a("d")}</div>
      <a rel="sponsored" href="https://e.org/">e</a><a href="https://ad.doubleclick.net/x">f</a><p hidden>${a("g")}</p>
      <aside>${a("blogroll")}<nav>${a("h")}</nav></aside><div class="downloads">${a("download")}</div>`;
    expect(urlsOf(body)).toEqual(["https://blogroll.org/", "https://download.org/"]);
  });

  test("on the same host, only documents and media; and only web addresses", () => {
    const hrefs = [
      "/about",
      "http://home.org/x",
      "#top",
      "paper.PDF?v=2",
      "/talk.mp4",
      "mailto:a@b.org",
      "javascript:go()",
      "http://[",
      "ftp://ftp.org/f",
    ];
    expect(urlsOf(hrefs.map((href) => `<a href="${href}">x</a>`).join(""))).toEqual([
      "https://www.home.org/links/paper.PDF?v=2",
      "https://www.home.org/talk.mp4",
      "ftp://ftp.org/f",
    ]);
  });

  test("<base> is honoured", () => {
    expect(urlsOf('<base href="https://mirror.org/a/"><a href="b">b</a>')).toEqual([
      "https://mirror.org/a/b",
    ]);
  });

  test.each([
    ["https://www.google.com/url?sa=t&q=https%3A%2F%2Fa.org%2Fx%3Fy%3D1", "https://a.org/x?y=1"],
    ["/redirect.php?to=https://l.facebook.com/l.php?u=https://a.org/", "https://a.org/"],
    ["https://href.li/?https://a.org/", "https://a.org/"],
    [
      "https://validator.w3.org/check?uri=https://a.org/",
      "https://validator.w3.org/check?uri=https://a.org/",
    ],
    ["https://a.org/story?sid=988", "https://a.org/story?sid=988"],
    ["https://a.org/artist?key=eddy1000", "https://a.org/artist?key=eddy1000"],
    ["https://a.org/#/chess?step=2", "https://a.org/#/chess?step=2"],
    ["http://WWW.A.org/Keys?keyword=a%20b#key", "http://WWW.A.org/Keys?keyword=a%20b#key"],
  ])("%s leads to %s", (href, url) => {
    expect(urlsOf(`<a href="${href}">x</a>`)).toEqual([url]);
  });

  test.each([
    "https://ann:secret@a.org/x?id=7&access_token=abc&API_KEY=k",
    "https://a.org/x;jsessionid=1?PHPSESSID=2#id_token=3",
    "https://a.org/story?sid=988&key=9f8e7d6c",
    "https://a.org/#/reset?token=1&step=2",
    "/out?to=https%3A%2F%2Fa.org%2Finvite%2FxK9mQ2",
  ])("%s is left out whole, with its words", (href) => {
    expect(pathsOf(`<p>${a("b")} <a href="${href}">Yours</a> for you alone`)).toEqual(["b < Title"]);
  });

  test("a secret address that is spelled out enters neither as a short link nor as a context", () => {
    const secret = "https://files.org/s/Xq7Lm2Pz9KdT4Rw";
    const body = `<h2>See ${secret}</h2><ul><li>${a("short", secret)}<ul><li>${a("b")} or use ${secret}</ul></ul>`;
    expect(pathsOf(body)).toEqual(["b < or use files.org < files.org < See files.org < Title"]);
  });

  test("a wanted link is read even if it is secret, or a route of the same page", () => {
    const html = '<p><a href="https://a.org/invite/xK9mQ2">Club</a><p><a href="#/chess">Chess</a>';
    const { links } = read(html, undefined, "https://a.org/invite/xK9mQ2");
    expect(links.map(({ url }) => url)).toEqual([
      "https://a.org/invite/xK9mQ2",
      "https://www.home.org/links/#/chess",
    ]);
  });

  test("a wanted link is read even in a menu of the same site", () => {
    const { links } = read(
      '<nav><h2>Chess</h2><a href="/clubs">Clubs</a></nav>',
      undefined,
      "https://www.home.org/clubs",
    );
    expect(links[0].contextPath).toEqual(["Clubs", "Chess"]);
  });
});

describe("what a page recommends", () => {
  const prose = `<p>${"A long article on chess. ".repeat(20)} See ${a("kept")}.</p>`;
  const link = (href: string, text: string, more = "") => `<p><a href="${href}" ${more}>${text}</a></p>`;

  test.each([
    ["a masthead", `<header>${a("junk")}</header><div>${prose}</div>`],
    ["what lies outside the main content", `<div>${a("junk")}</div><main>${prose}</main>`],
    [
      "a sidebar of other questions",
      `<main>${prose}<div id="sidebar">${link("https://ask.org/q/7", "Why?")}</div></main>`,
    ],
    ["comments", `${prose}<ol class="comment-list"><li>${a("junk", "Ann")} says: nice</ol>`],
    ["a commenter's site", prose + link("https://ann.org/", "Ann", 'rel="external nofollow ugc"')],
    ["a profile to follow", prose + link("https://www.instagram.com/someone/", "Instagram")],
    ["a picture's enlargement", prose + link("/big.jpg", '<img alt="A rook">')],
    ["a sign-in page", prose + link("https://id.other.org/login?next=a", "Members")],
    ["the terms", prose + link("https://other.org/t", "Terms of Service")],
    ["a credit", `${prose}<p>Powered by ${a("junk")}`],
    ["a redirect that hides its target", prose + link("https://amzn.to/abc", "A chess clock")],
    ["a service's short link", prose + link("https://gear.org/itemlink/S76NjHPqaX", "A chess clock")],
    ["a badge", `<main>${prose}${a("junk", '<img alt="Award">')}</main>`],
    ["a search for an author", prose + link("https://papers.org/?term=Lee", "Ann Lee")],
    ["the site's own app", prose + link("https://play.google.com/store/apps/details?id=org.home", "Android")],
    ["a byline", `<p>By ${a("junk", "Ann Lee")}</p>${prose}`],
    ["the site's own shop", prose + link("https://shop.home.org/", "Our boards")],
    ["the site's own tag page", prose + link("https://notes.home.org/tag/chess", "chess")],
    ["a picture's source", prose + link("https://shots.org/rook.jpg", "Source")],
    ["a picture with a caption", prose + link("/big.jpg", "<img>A rook on the seventh rank")],
    ["a badge with a caption", prose + link("https://guild.org/", '<img alt="Guild"> Proud member')],
    ["a row of badges", `${prose}<div class="trusted-by">${a("junk")}</div>`],
    ["a testimonial's writer", prose + link("https://x.com/ann/status/12", "<img> Ann Lee, founder")],
    ["this page in an archive", prose + link("https://old.org/2020/https://www.home.org/links/", "Older")],
    ["a webring's next site", prose + link("https://ring.org/nav?to=next", "Next »")],
    ["a profile beside its portrait", prose + link("https://x.com/annlee", "<img> Ann Lee")],
    ["a place to get the podcast", prose + link("https://podcasts.org/show/12", "Apple Podcasts")],
    ["a copyright sign", prose + link("https://cms.org/edit?page=12", "©")],
    ["a statement on privacy", prose + link("https://other.org/web-privacy-statement", "Our promises")],
    ["the reader's own computer", prose + link("http://localhost:5000/", "Your first page")],
    ["a shop's search", prose + link("https://shop.org/s?k=chess", "Chess books")],
    ["a firm's own shortener", prose + link("https://acme.co/bR6zzX", "The report")],
    ["the site's mobile edition", prose + link("https://m.home.org/", "On your phone")],
  ])("leaves out %s", (_, body) => expect(urlsOf(body)).toEqual(["https://kept.org/"]));

  test.each([
    ["a blogroll beside the main content", `<main>${prose}</main><aside>${a("b")}</aside>`],
    ["content under a misleading name", `<div class="sticky-footer">${prose}${a("b")}</div>`],
    ["a person's profile, by name", prose + link("https://x.com/annlee", "Ann Lee")],
    ["a work's author", `<p>${a("work", "Endgames")} by ${a("ann", "Ann Lee")}`],
    ["a glossary's entry", prose + link("https://glossary.org/terms/z/zugzwang", "Zugzwang")],
    [
      "a database that is itself recommended",
      prose.replace("</p>", link("https://jstor.org/", "JSTOR").slice(3)),
    ],
    ["a subdomain with a topic of its own", prose + link("https://poker.home.org/", "Poker")],
    ["a site called Next", prose + link("https://next.org/", "Next")],
    ["a post that the text cites", prose + link("https://x.com/ann/status/12", "her resignation")],
    [
      "a link that names this page as its source",
      prose + link("https://b.org/a?ref=home.org/links/", "Pawns"),
    ],
  ])("keeps %s", (_, body) => expect(urlsOf(body)).toHaveLength(2));

  test.each([
    ["https://go.skimresources.com/?id=1&url=https%3A%2F%2Fshop.org%2Fclock", "https://shop.org/clock"],
    ["https://brand.sjv.io/c/1/2/3?u=https%3A%2F%2Fshop.org%2F", "https://shop.org/"],
    ["https://www.amazon.com/Clock/dp/B0863TXGM3?tag=home-20&th=1", "https://www.amazon.com/dp/B0863TXGM3"],
  ])("unwraps %s", (href, url) => expect(urlsOf(link(href, "A clock"))).toEqual([url]));

  test("leaves out the home page of the institution that a site belongs to", () => {
    const { links } = read(prose + link("https://uni.edu/", "Our university"), "https://chess.uni.edu/");
    expect(links.map(({ url }) => url)).toEqual(["https://kept.org/"]);
  });

  test("a citation's links are one work, under its words", () => {
    const copies = `<a href="https://pubmed.ncbi.nlm.nih.gov/1234/">PubMed</a> <a href="https://doi.org/10.1000/a">DOI</a>
      <a href="https://scholar.google.com/scholar_lookup?title=a">Google Scholar</a>`;
    const { links } = read(
      `<ol><li><p>1. Lee A. Memory in chess players. 2019.</p><p>${copies}</p>
       <li>${a("paper", "Blindfold chess and the brain")} <a href="https://doi.org/10.1000/b">CrossRef</a></ol>`,
    );
    expect(links.map(({ url, contextPath }) => [url, contextPath[0]])).toEqual([
      ["https://doi.org/10.1000/a", "Lee A. Memory in chess players. 2019."],
      ["https://paper.org/", "Blindfold chess and the brain"],
    ]);
  });

  test.each([
    [["Rook Club", "Meets weekly"], "Rook Club"],
    [["here", "for more", "The rules of castling are", "Title"], "The rules of castling are"],
    [["Read more »", "Endgame studies"], "Endgame studies"],
    [["here"], "here"],
    [["Read more about Endgame studies", "News"], "Endgame studies"],
    [["https://fest.org/tickets", "Hastings Chess Festival"], "Hastings Chess Festival"],
    [["https://fest.org/tickets", "We went there last year"], "https://fest.org/tickets"],
    [["Chess.com", "Sites To Play On"], "Chess.com"],
  ])("%j is titled %s", (contextPath, title) => expect(titleOfContext(contextPath)).toBe(title));
});

describe("directory pages", () => {
  const listings: Listing[] = [
    ["http://a.org", "Rook Club", "Meets on Mondays."],
    ["ftp://ftp.b.org/games", "Game Archive", "Old games."],
  ];

  test.each(LAYOUTS)("%s gives its category and listings, and no other link", (layout) => {
    const page = read(directoryPage("Games/C++", listings, layout), "https://curlie.org/en/Games/Old_Name");
    expect(page.category).toBe("Games/C++");
    expect(page.links).toEqual(
      listings.map(([url, ...texts]) => ({ url, contextPath: [...texts, "Games: C++"] })),
    );
  });

  test("a listing is public, however secret its address looks", () => {
    const listed = directoryPage("Games", [["https://discord.gg/chess", "Chat", ""]]);
    expect(read(listed, "https://curlie.org/en/Games").links[0].url).toBe("https://discord.gg/chess");
  });

  test("without listings, the address names the category", () => {
    expect(read(directoryPage("", []), "https://curlie.org/de/Spiele")).toMatchObject({
      category: "World/Deutsch/Spiele",
      links: [],
    });
  });

  test.each([
    "https://copycat.org/en/Games",
    "https://curlie.org/editors/editcat",
    "https://curlie.org/search?q=a",
  ])("the same markup at %s names no category", (url) =>
    expect(read(directoryPage("Games", listings), url).category).toBeNull(),
  );
});

test("noindex and visible password fields are noticed", () => {
  expect(
    read('<meta name="ROBOTS" content="NOINDEX, follow"><nav><input type="password"></nav>'),
  ).toMatchObject({ isNoindex: true, hasPasswordField: true });
  expect(
    read('<meta name="robots" content="max-image-preview:none"><div hidden><input type="password"></div>'),
  ).toMatchObject({ isNoindex: false, hasPasswordField: false });
});

describe("limits", () => {
  test("a page with too many links gives the first ones, and says so", () => {
    const page = read(Array.from({ length: MOST_LINKS + 1 }, (_, n) => `<p>${a(`s${n}`)}`).join(""));
    expect([page.links.length, page.truncated]).toEqual([MOST_LINKS, true]);
  });

  test("deep nesting and long text give a bounded path that ends in the title", () => {
    const nested = Array.from({ length: 500 }, (_, n) => `<ul><li>Level ${n}`).join("");
    const [{ contextPath }] = read(`<title>Title</title>${nested}<p>${a("a")} ${"word ".repeat(5000)}`).links;
    expect([contextPath.length, contextPath.at(-1)]).toEqual([MOST_PHRASES, "Title"]);
    expect(contextPath[1].length).toBeLessThanOrEqual(LONGEST_PHRASE);
  });
});

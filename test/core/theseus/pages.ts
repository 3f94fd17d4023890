/** Pages for the tests of Theseus and of gathering. */

export type Listing = [url: string, title: string, description: string];

const flag = (category: string, url: string) =>
  `<a href="/public/flag?t=x&amp;cat=${encodeURIComponent(category)}&amp;url=${encodeURIComponent(url)}" title="Report an issue"><i></i></a>`;

const LISTS = {
  "DMOZ 2016": (category: string, listings: Listing[]) =>
    listings
      .map(
        ([
          url,
          title,
          description,
        ]) => `<div class="site-item "><div class="site-flag">${flag(category, url)}</div>
          <div class="title-and-desc"><a href="${url}"><div class="site-title">${title} </div></a>
          <div class="site-descr "> ${description} <span class="content-type media-date">May 2016</span></div></div></div>`,
      )
      .join(""),
  Curlie: (category: string, listings: Listing[]) => {
    const items = listings.map(
      ([
        url,
        title,
        description,
      ]) => `<div class="site-item node-view"><div class="site-flag">${flag(category, url)}</div>
        <div class="title-and-desc"><div class="site-title"><a href="${url}">${title}</a>
        <span class="fav-site hidden"><a><i></i></a></span></div><div class="site-descr">${description}</div></div></div>`,
    );
    return `<div class="site-sort-by-alpha">${items.join("")}</div><div class="site-sort-by-date">${items.join("")}</div>`;
  },
  "DMOZ classic": (category: string, listings: Listing[]) =>
    `<ul class="directory-url">${listings
      .map(
        ([url, title, description]) =>
          `<li><a href="${url}" class="listinglink">${title}</a> - ${description}<div class="flag">${flag(category, url)}</div></li>`,
      )
      .join("")}</ul>`,
};

export const LAYOUTS = Object.keys(LISTS) as (keyof typeof LISTS)[];

export function directoryPage(category: string, listings: Listing[], layout: keyof typeof LISTS = "Curlie") {
  return `<!doctype html><title>Curlie - Cate&shy;gory</title>
    <div><a href="https://twitter.com/curlie">Follow</a> <a href="/docs/en/about.html">About</a></div>
    <ul class="directory"><li><a href="/en/Games/Card_Games">Card Games</a></li></ul>
    ${LISTS[layout](category, listings)}
    <ul><li><a href="https://www.bing.com/search?q=x">Search on Bing</a></li></ul>`;
}

export const CHESS_LINKS = [
  "Sicilian Defence",
  "Queen's Gambit",
  "Rook and pawn endgames",
  "Grandmaster tournaments",
  "Checkmate puzzles",
  "PDF",
];

/** A page of links to `https://<name><n>.example.org/`. */
export function linksPage(name: string, { anchors = CHESS_LINKS, extra = "" } = {}) {
  const items = anchors.map(
    (anchor, n) => `<li><a href="https://${name}${n}.example.org/">${anchor}</a></li>`,
  );
  return `<!doctype html><title>Ann's links</title>${extra}<h2>Chess openings and endgames</h2><ul>${items.join("")}</ul>`;
}

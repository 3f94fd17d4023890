import { CHESS_PATH } from "./pages.ts";

/** The third is misfiled, and the fourth repeats the first. */
export const LISTINGS = [
  ["http://rooks.example/", "Rook Chess Club", "Chess tournaments, ratings, annotated games and lessons."],
  ["http://gambits.example/", "Gambit Corner", "Chess openings, endgame puzzles and grandmaster games."],
  [
    "http://smiles.example/",
    "Bright Smiles",
    "Dentist offering dental implants, orthodontics and teeth whitening.",
  ],
  ["https://www.rooks.example/index.html", "The Rooks", "Chess club with tournament results."],
];

/** Curlie has each listing twice, in two orders. */
export function categoryPage(listings = LISTINGS) {
  const items = listings.map(
    ([
      url,
      title,
      description,
    ]) => `<div class="site-item"><div class="site-title"><a href="${url}">${title}</a></div>
      <div class="site-descr">${description}</div></div>`,
  );
  return `<!doctype html><title>Curlie - Chess</title><div>${items.join("")}</div>
    <div hidden>${items.toReversed().join("")}</div>`;
}

export const QUEUE_URL = `https://curlie.org/editors/editunrev/listurl?cat=${CHESS_PATH}`;

export function queuePage(listings = LISTINGS) {
  const items = listings.map(
    ([url, title, description]) =>
      `<li><a href="${url}">${title}</a> - ${description}<br><a href="${url}">${url}</a></li>`,
  );
  return `<!doctype html><title>Unreviewed</title><nav><a href="https://forum.example/">Forum</a></nav>
    <h1>Unreviewed sites</h1><ul>${items.join("")}</ul>`;
}

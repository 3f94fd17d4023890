import { readFileSync } from "node:fs";

export function html(title: string, body: string, language = "en"): string {
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>${title}</title><body>${body}`;
}

export const BEES = readFileSync(new URL("../../assets/sample.html", import.meta.url), "utf8");

/** In the shipped index. */
export const CHESS_PATH = "Games/Board_Games/Abstract/Battle_Games/Chess";

export const CHESS_TEXT = `<h1>Chess openings</h1><p>Study the Sicilian Defence and the Queen's Gambit with annotated
  chess games by grandmasters, then solve checkmate puzzles and pawn endgames before your next chess tournament.</p>`;

export const CHESS = html("Chess openings and endgames", CHESS_TEXT);

export const BAKING = html(
  "Sourdough bread recipes",
  `<h1>Baking sourdough at home</h1><ul><li>Flour, water and salt</li><li>A lively starter</li></ul>
  <p>These recipes show how to knead the dough, shape a loaf and bake crusty bread in your own oven.</p>`,
);

export const JAPANESE = html(
  "将棋の入門講座",
  "<h1>将棋の基本</h1><p>このサイトでは、初心者のために駒の動かし方や定跡をわかりやすく説明しています。毎日少しずつ練習しましょう。</p>",
  "ja",
);

export const GERMAN = html(
  "Schachverein Musterstadt",
  `<h1>Willkommen beim Schachverein</h1><p>Wir spielen jeden Freitag Schach und freuen uns über neue Mitglieder.
  Auf dieser Seite finden Sie die Ergebnisse der Mannschaften und alle Termine für das nächste Turnier.</p>`,
  "de",
);

/** One blank page. Viewers rebuild the missing table of offsets. */
export function pdfTitled(title: string): string {
  return `%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 200 200]>> endobj
4 0 obj <</Title (${title})>> endobj
trailer <</Root 1 0 R /Info 4 0 R>>
%%EOF`;
}

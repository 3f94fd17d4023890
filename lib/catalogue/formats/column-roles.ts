import { pathOfTyped } from "../../odp/site/addresses.ts";
import { addressAmong, hasScheme, isAddress } from "./address.ts";
import type { Column, Role } from "./table-model.ts";

/** What people and bookmark services call each column, in lower case and with letters only. The earlier name wins. */
const HEADINGS: Record<Exclude<Role, "other">, string> = {
  url: "url urls link links href uri website webaddress homepage address domain site adresse lien enlace ссылка",
  title: "title name sitename titre titel título titulo titolo tytuł nom naam nombre nome название",
  description:
    "description desc excerpt summary beschreibung descripción descripcion descrizione descrição omschrijving beschrijving opis описание",
  text: "text content body fulltext pagetext texte texto",
  html: "html pagehtml rawhtml",
  category: "category cat categorypath path topic catégorie kategorie categoría categoria categorie",
  folder: "folders folder folderpath collection dossier ordner",
  tags: "tags tag labels keywords",
  note: "note notes comment comments selection",
  date: "added dateadded adddate timeadded created createdat date timestamp time datum",
};
const NAMES = Object.entries(HEADINGS).map(([role, names]) => [role as Role, names.split(" ")] as const);
/** These may follow any word, as in "Listing title". */
const QUALIFIED: Partial<Record<Role, RegExp>> = {
  url: /url$/,
  title: /title$/,
  description: /description$/,
  category: /category$/,
};
/** These name the address only if their column has one, as "Company website" and "Has website" differ. */
const MAY_BE_ADDRESS =
  /(?:website|homepage|link|domain)$|^(?:web|www|webseite|internet|siteweb|sitioweb|sitoweb)$/;

const TOP_CATEGORY =
  /^(?:Adult|Arts|Business|Computers|Games|Health|Home|Kids_and_Teens|News|Recreation|Reference|Regional|Science|Shopping|Society|Sports|World)(?:\/|$)/;
/** A row's number, a date or a time. */
const FIGURE = /^#?[\d\s.,:/TZ+-]+(?:E\+\d+)?$|^\d\d?[ -]\p{L}+[ -]\d{2,4}$|^\p{L}{3,9} \d\d?, \d{4}$/u;
const YEAR = /\d{4}\D+\d|\d\D+\d{4}/;
/** Several words after a comma and a space, five words, or a full stop. */
const SENTENCE = /^ .*\S \S|^(?:\S+ +){4}\S|\p{Ll}{3}[.!]$/u;
/** What a heading in any language looks like. */
const HEADING = /^\s*\p{L}[^.]{0,40}$/u;
/** Where no address shows where the data begin, the header is among so many rows. */
const MOST_TITLE_ROWS = 5;

export function isDirectoryPath(cell: string): boolean {
  return TOP_CATEGORY.test(pathOfTyped(cell.trim()));
}

export function isFigure(cell: string): boolean {
  return FIGURE.test(cell.trim());
}

/** The columns that these headings name. `rows` tell which of "Site" and "Address" has the addresses. */
export function namedColumns(headings: string[], rows: string[][] = []): Column[] {
  const words = headings.map((heading) => heading.toLowerCase().replace(/\P{L}/gu, ""));
  const columns = headings.map((heading): Column => ({ heading: heading.trim(), role: "other" }));
  for (const [role, names] of NAMES) {
    const places = names.map((name) => words.indexOf(name));
    const isFilled = (at: number): boolean => rows.some((row) => isAddress(row[at]?.trim() ?? ""));
    places.push(words.findIndex((word) => QUALIFIED[role]?.test(word)));
    if (role === "url") places.push(words.findIndex((word, at) => MAY_BE_ADDRESS.test(word) && isFilled(at)));
    const named = places.filter((place) => columns[place]?.role === "other");
    const isWrong = (at: number): boolean =>
      role === "url" && !isFilled(at) && words.some((_, other) => isFilled(other));
    const suitable = named.filter((at) => !isWrong(at));
    for (const at of role === "note" ? suitable : suitable.slice(0, 1)) columns[at].role = role;
  }
  return columns;
}

/** Which of a table's first rows is its header, or -1. It stands above the first address, perhaps below a title. */
export function headerAmong(rows: string[][]): number {
  const firstLink = rows.findIndex((cells) => addressAmong(cells) >= 0 || cells.join().includes("://"));
  const above = rows.slice(0, firstLink < 0 ? MOST_TITLE_ROWS : firstLink);
  const counts = above.map((cells, place) => {
    const isStray = cells.length === 1 && place > 0 && place !== firstLink - 1;
    const isProse = /^#+ ./.test(cells[0]) || (firstLink < 0 && cells.some((cell) => SENTENCE.test(cell)));
    const known = namedColumns(cells).filter(({ role }) => role !== "other");
    const isEnough = known.some(
      ({ role }) => /url|text|html/.test(role) || (role === "title" && cells.length > 1),
    );
    return isEnough && !isStray && !isProse ? known.length : 0;
  });
  if (counts.some(Boolean)) return counts.indexOf(Math.max(...counts));
  // Unknown headings are the first of the rows that are as wide as the data, whose first rows may lack an address.
  const width = rows[firstLink]?.length ?? 0;
  const start = above.findLastIndex((cells) => cells.length !== width) + 1;
  return width > 1
    ? above.findIndex((cells, place) => place >= start && cells.every((cell) => HEADING.test(cell)))
    : -1;
}

/** A table's columns. What the headings leave open, the cells tell: an address, then title, description and folder. */
export function columnsOf(headings: string[] | undefined, rows: string[][]): Column[] {
  const length = Math.max(headings?.length ?? 0, ...rows.map((row) => row.length));
  const columns = namedColumns(
    Array.from({ length }, (_, place) => headings?.[place] ?? ""),
    rows,
  );
  const has = (...roles: Role[]): boolean => columns.some(({ role }) => roles.includes(role));
  /** Gives a role to the first free column most of whose cells suit it. */
  const give = (role: Role, suits: (cell: string, place: number, cells: string[]) => boolean): void => {
    const column = columns.find((each, place) => {
      const cells = each.role === "other" ? rows.flatMap((row) => row[place]?.trim() || []) : [];
      return 2 * cells.filter(suits).length > cells.length;
    });
    if (column && !has(role)) Object.assign(column, { role }, headings && { isGuessed: true });
  };

  give("url", (cell) => hasScheme(cell) && isAddress(cell));
  give("url", isAddress);
  // Beside a text that a heading names, an unknown column is more likely an owner or a status, unless it has sentences.
  if (has("title") && !has("text", "html")) give("description", (cell) => SENTENCE.test(cell));
  if (has("title", "description", "text", "html")) return columns;
  const isPath = (cell: string): boolean => cell.includes("/") && isDirectoryPath(cell);
  const isText = (cell: string): boolean =>
    isWording(cell) && !isPath(cell) && !(headings && /^[a-z_]+$/.test(cell));
  give("title", isText);
  give("description", isText);
  if (headings) return columns;
  // "1984" is a title only where nothing else is, and where it does not count the rows.
  give(
    "title",
    (cell, place, [first]) =>
      /^\d+$/.test(cell) && first !== "1" && (place === 0 || +cell !== +first + place),
  );
  give("date", (cell) => isFigure(cell) && YEAR.test(cell));
  give("category", isDirectoryPath);
  if (!has("category")) give("folder", isWording);
  return columns;
}

/** For a cell that only a late row of a list has. */
export function nextColumn(columns: Column[]): Column {
  const roles: Role[] = ["title", "description", "folder"];
  return { heading: "", role: roles.find((role) => !columns.some((each) => each.role === role)) ?? "other" };
}

/** Words, as against a figure, an address or a code such as "b7". */
function isWording(cell: string): boolean {
  return !isFigure(cell) && !/^(?:https?:\S*|[a-z]{0,3}[-_]?\d+|[\da-f-]{16,})$/i.test(cell);
}

import { pathOfTyped } from "../../odp/site/addresses.ts";
import { addressAmong, isAddress } from "./address.ts";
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
const QUALIFIED: Role[] = ["url", "title", "description", "category"];

const TOP_CATEGORY =
  /^(?:Adult|Arts|Business|Computers|Games|Health|Home|Kids_and_Teens|News|Recreation|Reference|Regional|Science|Shopping|Society|Sports|World)(?:\/|$)/;
/** A row's number, a date or a time. */
const FIGURE = /^#?[\d\s.,:/TZ+-]+$|^\d\d?[ -]\p{L}+[ -]\d{2,4}$|^\p{L}{3,9} \d\d?, \d{4}$/u;
const YEAR = /\d{4}\D+\d|\d\D+\d{4}/;
/** Several words after a comma and a space, five words, or a full stop. */
const SENTENCE = /^ .*\S \S|^(?:\S+ +){4}\S|\p{Ll}{3}[.!]$/u;
/** Longer text in a first row is data. */
const LONGEST_HEADING = 40;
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
    if (QUALIFIED.includes(role)) places.push(words.findIndex((word) => word.endsWith(role)));
    const named = places.filter((place) => columns[place]?.role === "other");
    const filled =
      role === "url" ? named.filter((at) => rows.some((row) => isAddress(row[at]?.trim() ?? ""))) : [];
    for (const place of role === "note" ? named : [...filled, ...named].slice(0, 1))
      columns[place].role = role;
  }
  return columns;
}

/** Which of a table's first rows is its header, or -1. It stands above the first address, perhaps below a title. */
export function headerAmong(rows: string[][]): number {
  const firstLink = rows.findIndex(
    (cells) => addressAmong(cells) >= 0 || cells.some((cell) => cell.includes("://")),
  );
  const above = rows.slice(0, firstLink < 0 ? MOST_TITLE_ROWS : firstLink);
  const known = above.map((cells, place) => {
    const isStray = cells.length === 1 && place > 0 && place !== firstLink - 1;
    const isProse = /^#+ ./.test(cells[0]) || (firstLink < 0 && cells.some((cell) => SENTENCE.test(cell)));
    const roles =
      isStray || isProse
        ? []
        : namedColumns(cells)
            .map(({ role }) => role)
            .filter((role) => role !== "other");
    return roles.some((role) => /url|text|html/.test(role) || (cells.length > 1 && role === "title"))
      ? roles.length
      : 0;
  });
  if (known.some(Boolean)) return known.indexOf(Math.max(...known));
  const last = above.at(-1) ?? [];
  const isHeading = (cell: string): boolean =>
    /^\s*\p{L}[^.]*$/u.test(cell) && cell.length <= LONGEST_HEADING;
  const isUnknown = last.length > 1 && last.length === rows[firstLink]?.length && last.every(isHeading);
  return isUnknown ? firstLink - 1 : -1;
}

/** A table's columns. What the headings leave open, the cells tell: an address, then title, description and folder. */
export function columnsOf(headings: string[] | undefined, rows: string[][]): Column[] {
  const width = Math.max(headings?.length ?? 0, ...rows.map((row) => row.length));
  const columns = namedColumns(
    Array.from({ length: width }, (_, place) => headings?.[place] ?? ""),
    rows,
  );
  const has = (...roles: Role[]): boolean => columns.some(({ role }) => roles.includes(role));
  const cellsAt = (place: number): string[] => rows.flatMap((row) => row[place]?.trim() || []);
  /** Gives a role to the first free column most of whose cells suit it. */
  const give = (role: Role, suits: (cell: string, cells: string[]) => boolean): void => {
    const column = columns.find((each, place) => {
      const cells = each.role === "other" ? cellsAt(place) : [];
      return 2 * cells.filter((cell) => suits(cell, cells)).length > cells.length;
    });
    if (column && !has(role)) Object.assign(column, { role }, headings && { isGuessed: true });
  };

  const addresses = rows.map((row) => addressAmong(row)).filter((place) => place >= 0);
  const named = columns.findIndex(({ role }) => role === "url");
  if (addresses.length > 0 && !cellsAt(named).some(isAddress)) {
    if (named >= 0) columns[named].role = "other";
    const column = columns[addresses.sort((a, b) => a - b)[addresses.length >> 1]];
    if (column.role === "other") Object.assign(column, { role: "url" }, headings && { isGuessed: true });
  }
  if (headings) {
    // Beside headings that Clew knows, an unknown one is more likely an owner or a status.
    if (has("title", "description", "text", "html")) return columns;
    for (const role of ["title", "description"] as const)
      give(role, (cell, cells) => isWording(cell) && isVaried(cells));
    return columns;
  }
  give("category", (cell) => cell.includes("/") && isDirectoryPath(cell));
  give("title", isWording);
  // "1984" is a title only where nothing else is, and where it does not count the rows.
  give(
    "title",
    (cell, cells) => /^\d+$/.test(cell) && Number(cells[1]) !== Number(cells[0]) + 1 && cells[0] !== "1",
  );
  give("description", isWording);
  give("date", (cell) => isFigure(cell) && YEAR.test(cell));
  give("category", isDirectoryPath);
  if (!has("category")) give("folder", isWording);
  return columns;
}

/** Words, as against a figure, an address or a code such as "b7". */
function isWording(cell: string): boolean {
  return !isFigure(cell) && !/^(?:https?:\S*|[a-z]{0,3}[-_]?\d+|[\da-f-]{16,})$/i.test(cell);
}

function isVaried(cells: string[]): boolean {
  return 2 * new Set(cells).size > cells.length;
}

import { expect, test } from "vitest";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { treeOfPaths } from "../../../lib/core/tree/tree.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { judgeFit } from "../../../lib/odp/editing/fit.ts";
import { suggestRegional } from "../../../lib/odp/places/regional.ts";

const US = "Regional/North_America/United_States";
const CANADA = "Regional/North_America/Canada";
const UK = "Regional/Europe/United_Kingdom";
const IRELAND = "Regional/Europe/Ireland";
const CAMBRIDGE_UK = `${UK}/England/Cambridgeshire/Cambridge`;
const BOSTON = `${US}/Massachusetts/Localities/B/Boston`;

const PLACES = [
  `${CAMBRIDGE_UK}/Business_and_Economy/Shopping`,
  `${UK}/England/Lincolnshire/Boston`,
  `${UK}/England/London`,
  `${UK}/England/Berkshire/Reading`,
  `${UK}/Wales`,
  BOSTON,
  `${US}/Georgia/Localities/A/Atlanta`,
  `${US}/New_Mexico`,
  `${US}/Iowa/Counties/Tama`,
  `${US}/Iowa/Localities/T/Tama`,
  `${CANADA}/Ontario/Localities/L/London`,
  `${IRELAND}/Cork/Localities/Kinsale`,
  `${IRELAND}/Cork/Localities/Cobh`,
  "Regional/Asia/Georgia/Localities/Tbilisi",
  "Regional/North_America/Mexico",
  "Regional/Middle_East/Turkey",
  "Regional/Africa/Chad",
  "Regional/Oceania/Tuvalu",
  "Regional/Oceania/Australia/Victoria",
];
// Places are found by the tree alone.
const index = { ...(await loadIndex()), tree: treeOfPaths(new Map(PLACES.map((path) => [path, 1]))).tree };
const placeOf = (description, url?) => suggestRegional(index, pageOfEntry({ description }), url)?.path;

test.each([
  ["A bakery in Tama, Iowa.", "", `${US}/Iowa/Localities/T/Tama`],
  ["The history of Tama County, Iowa.", "", `${US}/Iowa/Counties/Tama`],
  ["A bakery in Boston, Lincolnshire.", "", `${UK}/England/Lincolnshire/Boston`],
  ["Tours of Boston, Berkshire.", "", undefined],
  ["A bookshop in Cambridge, Massachusetts.", "", `${US}/Massachusetts`],
  ["A bookshop in Cambridge, MA, with books from England.", "", `${US}/Massachusetts`],
  ["Cambridge, MA shop importing tea from England.", "", `${US}/Massachusetts`],
  ["Used books in CAMBRIDGE, MA.", "", `${US}/Massachusetts`],
  ["Used books. Cambridge, MA.", "", `${US}/Massachusetts`],
  ["Peach farm outside Atlanta, GA.", "", `${US}/Georgia/Localities/A/Atlanta`],
  ["Bookshop, 5 Plympton St, Cambridge, MA 02138.", "shop.co.uk", `${US}/Massachusetts`],
  ["A bookshop in Cambridge. Call (617) 661-1515.", "", US],
  ["A bookshop in Cambridge, New England.", "", US],
  ["A bookshop in Cambridge.", "shop.co.uk", CAMBRIDGE_UK],
  ["A bookshop in Cambridge. Call +44 (0)1223 463200.", "shop.de", CAMBRIDGE_UK],
  ["Bookshop, 20 Trinity Street, Cambridge CB2 1TY. Agent: +1 617 661 1515.", "", CAMBRIDGE_UK],
  ["Plumber in Boston, Massachusetts.", "", BOSTON],
  ["Plumber in London, Ontario.", "", `${CANADA}/Ontario/Localities/L/London`],
  ["Plumber in London. Phone 519-661-4500.", "", CANADA],
  ["Boat trips from Kinsale, Cork.", "boats.ie", `${IRELAND}/Cork/Localities/Kinsale`],
  ["Boat trips in Kinsale and around Cobh.", "boats.ie", `${IRELAND}/Cork`],
  ["A hotel in Tbilisi, Georgia.", "", "Regional/Asia/Georgia/Localities/Tbilisi"],
  ["A hotel in Atlanta, Georgia.", "", `${US}/Georgia/Localities/A/Atlanta`],
  ["Pottery made in New Mexico.", "", `${US}/New_Mexico`],
  ["Tips for reading aloud.", "tips.org.uk", UK],
  ["A bakery in Geelong VIC 3220.", "", "Regional/Oceania/Australia/Victoria"],
])("%s %s goes to %s", (description, url, path) => {
  expect(placeOf(description, url)).toBe(path);
});

test.each([
  ["A bookshop in Cambridge.", "shop.com"],
  ["Roast turkey recipes by Chad Smith.", ""],
  ["Streams of chess games.", "chess.tv"],
  ["Orders: 1-800-356-9377. ISBN 978-617-661-1515.", ""],
  ["A hotel in Georgia.", ""],
  ["Jane Smith, MA, and Dr. Jones, MD, give advice.", ""],
  ["A hotel in Paris, France, which the index lacks.", ""],
  ["constructor __proto__ in Cambridge, XX", "a.constructor"],
])("%s %s gets no place", (description, url) => {
  expect(placeOf(description, url)).toBeUndefined();
});

test("an address at the foot of the page counts, and the reason says where the path stops", () => {
  const page = {
    ...pageOfEntry({ title: "Books" }),
    closing: "1 Main St, Salem, MA 01970. Tel. +1 978 745 9500",
  };
  expect(suggestRegional(index, page)?.reason).toBe(
    "United States, going by the postal address and phone number. Massachusetts is the deepest place named that the index knows.",
  );
});

test.each([
  ["Plumber in Boston, Massachusetts.", BOSTON, "yes"],
  ["Plumber at 1 Main St, Boston, MA 02108.", `${UK}/England/Lincolnshire/Boston`, "no"],
  ["Plumber who trained in Wales.", BOSTON, "unsure"],
  ["Plumber in Boston, Massachusetts.", `${BOSTON}/Business_and_Economy`, "yes"],
  ["Plumber in Massachusetts.", BOSTON, "unsure"],
  ["Casino in the United Kingdom.", `${CAMBRIDGE_UK}/Education`, "unsure"],
  ["Plumber, open all hours.", BOSTON, "unsure"],
])("%s fits %s: %s", async (description, path, verdict) => {
  expect((await judgeFit(index, pageOfEntry({ description }), path)).verdict).toBe(verdict);
});

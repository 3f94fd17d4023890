import { expect, test } from "vitest";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { submissionFigures } from "../../../lib/node/eval/regional.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { placeOfPath } from "../../../lib/odp/places/levels.ts";
import { locate } from "../../../lib/odp/places/locate.ts";
import { BOSTON, CAMBRIDGE_UK, CANADA, IRELAND, indexWith, UK, US } from "../../support/places.ts";

const shipped = await loadIndex();
const NEUWIED =
  "World/Deutsch/Regional/Europa/Deutschland/Rheinland-Pfalz/Landkreise/Neuwied/Städte_und_Gemeinden/Neuwied";
const LYON = "Regional/Europe/France/Regions/Rhone-Alpes/Rhone/Localities/Lyon";
const LEEDS = `${UK}/England/West_Yorkshire/Leeds`;
const small = indexWith(shipped, [
  `${CAMBRIDGE_UK}/Business_and_Economy/Shopping`,
  `${CAMBRIDGE_UK}/Business_and_Economy/Property`,
  `${CAMBRIDGE_UK}/Business_and_Economy/Restaurants_and_Bars/Italian`,
  `${CAMBRIDGE_UK}/Recreation_and_Sports/Football`,
  `${CAMBRIDGE_UK}/Travel_and_Tourism/Accommodation`,
  `${LEEDS}/Health`,
  `${UK}/England/Lincolnshire/Boston`,
  `${UK}/England/Devon/Stoke_Rivers`,
  `${UK}/England/London`,
  "Regional/Europe/Belgium",
  `${UK}/England/Berkshire/Reading`,
  `${BOSTON}/Health/Dentistry`,
  `${US}/Colorado/Localities/D/Denver`,
  `${US}/Georgia/Localities/A/Atlanta`,
  `${US}/Illinois/Localities/S/Springfield`,
  `${US}/Missouri/Localities/S/Springfield`,
  `${US}/Missouri/Metro_Areas/Springfield_Metro`,
  `${US}/New_Mexico`,
  `${US}/Iowa/Counties/Tama`,
  `${US}/Iowa/Localities/T/Tama`,
  `${US}/Texas/Counties/Collin`,
  `${US}/Vermont`,
  `${CANADA}/Ontario/Localities/L/London`,
  `${IRELAND}/Cork/Localities/Kinsale`,
  `${IRELAND}/Cork/Localities/Cobh`,
  LYON,
  "Regional/Europe/Germany/States/Bavaria/Localities/Munich",
  "Regional/Europe/Poland/Provinces/Malopolskie/Localities/Krakow",
  "Regional/Asia/Georgia/Localities/Tbilisi",
  "Regional/North_America/Mexico",
  "Regional/Middle_East/Turkey",
  "Regional/Africa/Chad",
  "Regional/Oceania/Tuvalu",
  "Regional/Oceania/Australia/Victoria",
  `${NEUWIED}/Gesundheit`,
  "World/Chinese_Simplified/地区/亚洲/中国/北京",
]);
const locationOf = (description, url?, index = small) => locate(index, pageOfEntry({ description }), url);

test.each([
  ["Roofing Denver", "", `${US}/Colorado/Localities/D/Denver`],
  ["pub in Leeds", "", LEEDS],
  ["Real ales at a pub near Leeds.", "", LEEDS],
  ["The Red Lion. A pub in Leeds.", "", LEEDS],
  ["Boulangerie à Lyon", "", LYON],
  ["BEST PLUMBER IN SPRINGFIELD MO", "", `${US}/Missouri/Localities/S/Springfield`],
  ["Plumber in Springfield. Call 217-555-0188.", "", `${US}/Illinois/Localities/S/Springfield`],
  ["A bakery in Tama, Iowa.", "", `${US}/Iowa/Localities/T/Tama`],
  ["The history of Tama County, Iowa.", "", `${US}/Iowa/Counties/Tama`],
  ["A bakery in Boston, Lincolnshire.", "", `${UK}/England/Lincolnshire/Boston`],
  ["An inn in Stoke Rivers, Devon.", "", `${UK}/England/Devon/Stoke_Rivers`],
  ["A dentist in Plano.", "", `${US}/Texas/Counties/Collin`],
  ["An electrician in Wetherby.", "", `${UK}/England/West_Yorkshire`],
  ["A florist in Paris, Vermont.", "", `${US}/Vermont`],
  ["A bookshop in Cambridge, Massachusetts.", "", `${US}/Massachusetts`],
  ["A bookshop in Cambridge, MA, with books from England.", "", `${US}/Massachusetts`],
  ["Cambridge, MA shop importing tea from England.", "", `${US}/Massachusetts`],
  ["Used books in CAMBRIDGE, MA.", "", `${US}/Massachusetts`],
  ["Used books. Cambridge, MA.", "", `${US}/Massachusetts`],
  ["Peach farm outside Atlanta, GA.", "", `${US}/Georgia/Localities/A/Atlanta`],
  ["Bookshop, 5 Plympton St, Cambridge, MA 02138.", "shop.co.uk", `${US}/Massachusetts`],
  ["A bookshop in Cambridge. Call (617) 661-1515.", "", `${US}/Massachusetts`],
  ["A bookshop in Cambridge, New England.", "", `${US}/Massachusetts`],
  ["A bookshop in Cambridge.", "shop.co.uk", CAMBRIDGE_UK],
  ["A bookshop in Cambridge. Tel 01223 463200", "", CAMBRIDGE_UK],
  ["A bookshop in Cambridge. Call +44 (0)1223 463200.", "shop.de", CAMBRIDGE_UK],
  ["Bookshop, 20 Trinity Street, Cambridge CB2 1TY. Agent: +1 617 661 1515.", "", CAMBRIDGE_UK],
  ["Plumber in London, Ontario.", "", `${CANADA}/Ontario/Localities/L/London`],
  ["Plumber in London. Phone 519-661-4500.", "", `${CANADA}/Ontario/Localities/L/London`],
  ["Boat trips from Kinsale, Cork.", "boats.ie", `${IRELAND}/Cork/Localities/Kinsale`],
  ["Boat trips in Kinsale and around Cobh.", "boats.ie", `${IRELAND}/Cork`],
  ["A hotel in Tbilisi, Georgia.", "", "Regional/Asia/Georgia/Localities/Tbilisi"],
  ["A hotel in Atlanta, Georgia.", "", `${US}/Georgia/Localities/A/Atlanta`],
  ["Pottery made in New Mexico.", "", `${US}/New_Mexico`],
  ["Tips for reading aloud.", "tips.org.uk", UK],
  ["A bakery in Geelong VIC 3220.", "", "Regional/Oceania/Australia/Victoria"],
  [
    "Ihr Zahnarzt in München, mit Prophylaxe und Implantaten für die ganze Familie.",
    "",
    "Regional/Europe/Germany/States/Bavaria/Localities/Munich",
  ],
  ["Ihr Zahnarzt in Neuwied, mit Prophylaxe und Implantaten für die ganze Familie.", "", NEUWIED],
  [
    "Fryzjer w Krakowie. Strzyżenie i koloryzacja włosów, zapraszamy na wizytę.",
    "",
    "Regional/Europe/Poland/Provinces/Malopolskie/Localities/Krakow",
  ],
  ["北京的牙科诊所，提供洗牙和种植牙服务", "", "World/Chinese_Simplified/地区/亚洲/中国/北京"],
])("%s %s goes to %s", async (description, url, path) => {
  const { regional } = await locationOf(description, url);
  expect(placeOfPath(regional[0].path)).toBe(path);
});

test.each([
  ["Photos of Paris Hilton.", ""],
  ["Boston terrier puppies and how to train them.", ""],
  ["A Chicago-style pizza recipe.", ""],
  ["Stories by Jack London.", ""],
  ["A pub with real ales.", ""],
  ["Recipes with Brussels sprouts, and news of Newcastle disease.", ""],
  ["Roast turkey recipes by Chad Smith.", ""],
  ["Streams of chess games.", "chess.tv"],
  ["Orders: 1-800-356-9377. ISBN 978-617-661-1515.", ""],
  ["Jane Smith, MA, and Dr. Jones, MD, give advice.", ""],
  ["A hotel in Lisbon, Portugal, which the index lacks.", ""],
  ["constructor __proto__ toString, XX", "a.constructor"],
  ["", ""],
])("%s %s gets no place", async (description, url) => {
  expect((await locationOf(description, url)).regional).toEqual([]);
});

test.each([
  ["A family plumber serving Long Island.", "New_York/Regions/Long_Island"],
  ["Bed and breakfast on Cape Cod.", "Cape_Cod_and_Islands"],
  ["A cosmetic dentist in LA. Book an appointment.", "Los_Angeles"],
  ["A family dentist in L.A. Book an appointment.", "Los_Angeles"],
  ["Swamp tours in Lafayette, LA.", "Louisiana/Localities/L/Lafayette"],
  ["Divorce attorneys in Washington, D.C.", "Washington,_DC"],
  ["A dentist in Victoria, B.C.", "British_Columbia/Localities/V/Victoria"],
  ["A moving company serving the Bay Area.", "San_Francisco_Bay_Area"],
  ["Roofers in the Tampa Bay Area.", "Tampa_Bay_Area"],
  ["Plumbers serving the GTA.", "Greater_Toronto"],
  ["ร้านอาหารไทยในเชียงใหม่ เปิดทุกวัน", "Chiang_Mai"],
  ["คลินิกทำฟันในกรุงเทพ จัดฟัน ขูดหินปูน", "Bangkok"],
  ["位于成都的火锅餐厅，欢迎订座", "成都"],
  ["Hammaslääkäri Helsingissä. Varaa aika vastaanotolle ja tule käymään.", "Helsinki"],
  ["Kampaamo Tampereella. Varaa aika ja tule käymään.", "Tampere"],
  ["Fogorvosi rendelő Budapesten, időpontfoglalás és tanácsadás.", "Budapest"],
  ["מסעדת דגים בחיפה", "חיפה"],
])("a name as people shorten, join or inflect it: %s is in %s", async (description, place) => {
  const { regional } = await locationOf(description, "", shipped);
  expect(regional[0].path).toContain(place);
});

test.each([
  "LA Times crossword answers.",
  "The strongest villains in DC comic books.",
  "The fastest cars in GTA 5.",
  "How to mix a Long Island iced tea.",
  "Kakun ohje. Paista uunissa ja tarjoa kahvilla. Kotona Annalla on hyvää.",
])("%s has no such name", async (description) => {
  expect((await locationOf(description, "", shipped)).regional).toEqual([]);
});

const HAIRDRESSERS: Record<string, string> = {
  cs: "Kadeřnictví #. Stříhání a barvení vlasů, objednejte se ještě dnes.",
  hr: "Frizerski salon #. Šišanje i bojanje kose, naručite se već danas.",
  pl: "Fryzjer #. Strzyżenie i koloryzacja włosów, zapraszamy na wizytę.",
  ru: "Парикмахерская #. Стрижка и окрашивание волос, запись на приём.",
  sk: "Kaderníctvo #. Strihanie a farbenie vlasov, objednajte sa ešte dnes.",
  sl: "Frizerski salon #. Striženje in barvanje las, naročite se že danes.",
  uk: "Перукарня #. Стрижка і фарбування волосся, запис на прийом.",
};
const hairdresserIn = (language: string, where: string) =>
  locationOf(HAIRDRESSERS[language].replace("#", where), "", shipped);

test.each([
  ["pl", "w Zielonej Górze", "Zielona_Gora"],
  ["pl", "w Białej Podlaskiej", "Biala_Podlaska"],
  ["pl", "w Bielsku-Białej", "Bielsko-Biala"],
  ["pl", "w Katowicach", "Katowice"],
  ["cs", "v Českých Budějovicích", "Jihočeský"],
  ["cs", "v Jablonci nad Nisou", "Liberecký"],
  ["cs", "v Praze", "Praha"],
  ["sk", "v Spišskej Novej Vsi", "Spisska_Nova_Ves"],
  ["ru", "в Нижнем Новгороде", "Nizhny_Novgorod"],
  ["uk", "у Кривому Розі", "Kryvyy_Rih"],
  ["hr", "u Slavonskom Brodu", "Slavonski_Brod"],
  ["sl", "v Novi Gorici", "Nova_Gorica"],
])("a name that is declined in %s: %s is in %s", async (language, where, place) => {
  expect((await hairdresserIn(language, where)).regional[0]?.path).toContain(place);
});

test.each([
  ["pl", "w nowej wsi"],
  ["ru", "в Большом Театре"],
])("declined words in %s are no place: %s", async (language, where) => {
  expect((await hairdresserIn(language, where)).regional).toEqual([]);
});

test("a pub's beer garden does not put it among the garden centres", async () => {
  const [pubs, gardens] = ["Restaurants_and_Bars", "Home_and_Garden"].map(
    (name) => `${LEEDS}/Business_and_Economy/${name}`,
  );
  const index = indexWith(shipped, [pubs, gardens]);
  const pathsOf = async (description: string): Promise<string[]> =>
    (await locationOf(description, "", index)).regional.map(({ path }) => path);
  const ofPub = await pathsOf(
    "Traditional pub in Leeds serving real ales and Sunday roasts, with a beer garden.",
  );
  expect(ofPub[0]).toBe(pubs);
  expect(ofPub).not.toContain(gardens);
  expect((await pathsOf("A garden centre in Leeds with plants and compost."))[0]).toBe(gardens);
});

test("an ambiguous name gives its likely places with their chances, and settles no country", async () => {
  const { regional, country } = await locationOf("A bookshop in Cambridge.");
  expect(regional.map(({ path }) => placeOfPath(path)).sort()).toEqual([
    CAMBRIDGE_UK,
    `${CANADA}/Ontario`,
    `${US}/Massachusetts`,
  ]);
  for (const { confidence } of regional) expect(confidence).toBeLessThan(0.5);
  expect(regional[0].reason).toContain("Other places have the same name.");
  expect(country).toBeUndefined();
});

test("an address on several lines at the foot of a page counts, and the reason says where the path stops", async () => {
  const page = {
    ...pageOfEntry({ title: "Books" }),
    closing: "1 Main St\nSalem\nMA 01970\nTel. +1 978 745 9500",
  };
  const [{ path, reason }] = (await locate(small, page)).regional;
  expect(path).toBe(`${US}/Massachusetts`);
  expect(reason).toMatch(
    /^Massachusetts, going by the postal address.*smallest place in the index that holds Salem/,
  );
});

test("a bare name in a page's body is no place by itself", async () => {
  const page = {
    ...pageOfEntry({ title: "Beekeeping club" }),
    opening: "Hives\nQueens\nSwarms\nWe raise queens.",
  };
  expect((await locate(shipped, page)).regional).toEqual([]);
});

test("a firm's own name is no place, and a head office does not make it local", async () => {
  const boats = { ...pageOfEntry({ title: "Fishing boats and marina supplies | Lund" }), siteName: "Lund" };
  expect((await locate(shipped, boats)).regional).toEqual([]);
  const insurer = pageOfEntry({
    title: "Home and auto insurance",
    text: "Get a quote from an agent.\nCareers\nInvestors\nNewsroom\n1 Main St, Omaha, NE 68102\n1-800-555-0100",
  });
  expect(await locate(shipped, insurer)).toMatchObject({ isLocal: false, country: "US" });
});

test("a state's name is not its capital's", async () => {
  const { regional } = await locationOf("A farmers' union in Oklahoma.", "", shipped);
  expect(placeOfPath(regional[0].path)).toBe(`${US}/Oklahoma`);
});

test("a city's local name means the city, and not the district of that name", async () => {
  const { regional } = await locationOf(
    "Kapper in Den Haag voor dames en heren, maak een afspraak.",
    "",
    shipped,
  );
  expect(placeOfPath(regional[0].path)).toMatch(/\/The_Hague$/);
});

test("a declared address settles a name, and a declared type says why the site is local", async () => {
  const page = {
    ...pageOfEntry({ title: "Smiles of Boston" }),
    addresses: ["3 Wide Bargate, Boston, Lincolnshire, GB"],
    declaredTypes: ["dentist"],
  };
  expect(await locate(small, page)).toMatchObject({
    country: "GB",
    isLocal: true,
    why: "The page calls itself a local business, and is in Boston.",
  });
});

test.each([
  ["A family dentist in Boston, MA.", `${BOSTON}/Health/Dentistry`, "Health/Dentistry"],
  ["Boulangerie à Lyon", LYON, "Business_and_Economy/Shopping/Food"],
  [
    "Ihr Zahnarzt in Neuwied, mit Prophylaxe und Implantaten für die ganze Familie.",
    `${NEUWIED}/Gesundheit`,
    "Gesundheit",
  ],
  ["A family dentist in Leeds.", `${LEEDS}/Health`, "Health/Dentistry"],
  ["A family dentist in Denver.", `${US}/Colorado/Localities/D/Denver`, "Health/Dentistry"],
  ["A hotel in Leeds, with rooms and suites.", LEEDS, "Travel_and_Tourism/Accommodation/Hotels"],
  [
    "Estate agents in Cambridge, UK.",
    `${CAMBRIDGE_UK}/Business_and_Economy/Property`,
    "Business_and_Economy/Property",
  ],
  [
    "A soccer club in Cambridge, UK.",
    `${CAMBRIDGE_UK}/Recreation_and_Sports/Football`,
    "Recreation_and_Sports/Football",
  ],
  [
    "An Italian restaurant in Cambridge, UK.",
    `${CAMBRIDGE_UK}/Business_and_Economy/Restaurants_and_Bars/Italian`,
    "Business_and_Economy/Restaurants_and_Bars/Italian",
  ],
])("%s goes to the deepest category that its place has", async (description, path, topic) => {
  expect((await locationOf(description)).regional[0]).toMatchObject({ path, topic });
});

test.each([
  ["Emergency plumber in Denver. Free estimates.", true],
  ["A traditional pub in Leeds with cask ales.", true],
  ["Manufacturer of plumbing fittings in Denver, exporting worldwide.", false],
  ["Online store for guitar strings, based in Denver. Free shipping.", false],
  ["Wedding DJ covering Devon and Berkshire.", true],
  ["Plumber, open all hours.", false],
])("%s is local: %s", async (description, isLocal) => {
  const location = await locationOf(description);
  expect(location.isLocal).toBe(isLocal);
  expect(location.why !== undefined).toBe(isLocal);
});

test("the shipped index places the model-written submissions", async () => {
  const figures = await submissionFigures(shipped);
  expect(figures.place).toBeGreaterThan(89);
  expect(figures.topic).toBeGreaterThan(87);
  expect(figures.isLocal).toBeGreaterThan(92);
});

import { beforeAll, expect, test } from "vitest";
import { chanceWithin } from "../../../lib/core/classify/belief.ts";
import { believe } from "../../../lib/core/classify/believe.ts";
import { classifyPage } from "../../../lib/core/classify/classify.ts";
import { lacksCategoriesIn } from "../../../lib/core/classify/coverage.ts";
import { LanguageBranch } from "../../../lib/core/classify/language-branch.ts";
import { loadProfile, profilePage } from "../../../lib/core/classify/profile.ts";
import { ignoringLanguage } from "../../../lib/core/classify/topics.ts";
import { translateQuery } from "../../../lib/core/classify/translate-query.ts";
import { type Index, openIndex } from "../../../lib/core/index/open-index.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { categoriseLinks } from "../../../lib/core/theseus/categorise.ts";
import {
  indexFilesIn,
  loadIndex,
  modelFilesIn,
  SHIPPED_INDEX,
} from "../../../lib/node/files/index-folder.ts";
import { ODP_RULES } from "../../../lib/odp/rules.ts";

let index: Index;
beforeAll(async () => {
  index = await loadIndex();
});

const classified = (description, title = "") => classifyPage(index, pageOfEntry({ title, description }));

// Model-written: "A dentist's practice that treats teeth and gums, with implants and fillings."
const DENTISTS = {
  de: "Die Zahnarztpraxis behandelt Zähne und Zahnfleisch, mit Implantaten und Füllungen.",
  es: "El dentista trata los dientes y las encías, con implantes y empastes.",
  fr: "Le dentiste soigne les dents et les gencives, avec des implants et des plombages.",
  it: "Il dentista cura i denti e le gengive, con impianti e otturazioni.",
  ja: "歯科医が歯と歯茎を治療します。虫歯やインプラントもご相談ください。",
  nl: "De tandarts behandelt tanden en tandvlees, met implantaten en vullingen.",
  pl: "Dentysta leczy zęby i dziąsła, a także zakłada implanty i plomby.",
  pt: "O dentista trata os dentes e as gengivas, com implantes e obturações.",
  ru: "Стоматолог лечит зубы и дёсны, ставит импланты и пломбы.",
  tr: "Diş hekimi dişleri ve diş etlerini tedavi eder, implant ve dolgu yapar.",
  zh: "牙医为您治疗牙齿和牙龈，这里还提供种植牙和补牙服务。",
  ca: "El dentista tracta les dents i les genives, amb implants i empastaments.",
  cs: "Zubař ošetřuje zuby a dásně, a dělá také implantáty a plomby.",
  da: "Tandlægen behandler tænder og tandkød, og laver også implantater og fyldninger.",
  el: "Ο οδοντίατρος φροντίζει τα δόντια και τα ούλα, με εμφυτεύματα και σφραγίσματα.",
  fi: "Hammaslääkäri hoitaa hampaat ja ikenet, ja tekee myös implantit ja paikat.",
  ko: "치과에서 치아와 잇몸을 치료합니다. 임플란트와 충치도 상담하세요.",
  sv: "Tandläkaren behandlar tänder och tandkött, och gör också implantat och lagningar.",
  uk: "Стоматолог лікує зуби та ясна, ставить імпланти і пломби.",
  "zh-TW": "牙醫為您治療牙齒和牙齦，這裡還提供植牙和補牙服務。",
};

test.each(Object.entries(DENTISTS))("a text in %s gets its topic, for its own words", (code, text) => {
  const { language, topics, suggestions } = classified(text);
  expect(language).toBe(code);
  expect(topics[0].path).toMatch(/Dent/);
  expect(topics[0].words).not.toEqual([]);
  for (const word of topics[0].words) expect(text.toLowerCase()).toContain(word);
  expect(suggestions[0].path).toMatch(/^World\//);
});

test("the tables cover at least 35 languages in at most 12 MB", async () => {
  const sections = Object.entries((await modelFilesIn()).manifest.sections);
  const tables = sections.filter(([name]) => /^(words-|glosses)/.test(name));
  expect(tables.length - 1).toBeGreaterThanOrEqual(35);
  expect(tables.reduce((sum, [, { bytes }]) => sum + bytes, 0)).toBeLessThanOrEqual(12e6);
});

test("topics lie neither in World nor in Regional", () => {
  const { topics } = classified("Hoteles y restaurantes en Madrid, España, con un mapa de la ciudad.");
  expect(topics).toHaveLength(5);
  expect(topics.filter(({ path }) => /^(World|Regional)/.test(path))).toEqual([]);
});

test("a Spanish page with fútbol in its title is answered with football", () => {
  const { answer, suggestions } = classified(
    "El equipo ganó el partido con dos goles del delantero.",
    "Fútbol",
  );
  expect(answer).toMatch(/^World\/Español\/Deportes\/Fútbol/);
  expect(suggestions[0].words).toContain("fútbol");
});

test("a German recipe for roulades is cooking, and not the meat trade", () => {
  const { suggestions } = classified(
    "Das Fleisch mit Senf bestreichen, mit Speck, Zwiebeln und Gurken füllen, anbraten und in der Soße schmoren.",
    "Rezept für Rinderrouladen",
  );
  expect(suggestions[0].path).toMatch(/^World\/Deutsch\/Zuhause\/Kochen/);
  const trade = suggestions.filter(({ path }) => path.includes("/Wirtschaft/"));
  expect(trade.reduce((sum, { confidence }) => sum + confidence, 0)).toBeLessThan(0.02);
});

test.each([
  ["Arts", "de", "Deutsch/Kultur"],
  ["Recreation/Pets", "de", "Deutsch/Freizeit/Haustiere"],
  ["Sports/Soccer", "de", "Deutsch/Sport/Ballsport/Fußball"],
  ["Sports/Basketball", "de", "Deutsch/Sport/Ballsport/Basketball"],
  ["Shopping/Clothing", "fr", "Français/Boutiques_en_ligne/Habillement"],
  ["Reference/Education", "es", "Español/Educación"],
  ["Regional/Europe", "es", "Español"],
])("the counterpart of %s in %s", (path, language, counterpart) => {
  const { tree } = index;
  expect(tree.pathOf(LanguageBranch.of(index, language).counterpartOf(tree.find(path)))).toBe(
    `World/${counterpart}`,
  );
});

test("a search inside the language's branch follows the English tree too", () => {
  const profile = profilePage(
    index,
    pageOfEntry({ description: "Welpen aus liebevoller Aufzucht, mit Impfung und Stammbaum." }),
  );
  const belief = believe(index, profile, { within: "World/Deutsch/Freizeit" });
  expect(chanceWithin(belief, "World/Deutsch/Freizeit")).toBe(1);
  expect(chanceWithin(belief, "World/Deutsch/Freizeit/Haustiere")).toBeGreaterThan(0.8);
});

test("the shipped index has categories in German, but none in Japanese", () => {
  const lacks = (description) => lacksCategoriesIn(index, profilePage(index, pageOfEntry({ description })));
  expect([DENTISTS.de, DENTISTS.ja, "A dentist who treats teeth."].map(lacks)).toEqual([false, true, false]);
});

test.each([1, 0])(
  "a link's context gives its topic and its language, with %i links in depth",
  async (mostInDepth) => {
    const link = { url: "https://example.org/", contextPath: ["Шахматные дебюты и задачи", "Шахматы"] };
    const [{ answer, topics, belief }] = await categoriseLinks(index, [link], { mostInDepth });
    expect(answer).toBe("World/Russian");
    expect(topics[0].path).toMatch(/^Games\/Board_Games/);
    expect(chanceWithin(ignoringLanguage(index, belief), "Games/Board_Games")).toBeGreaterThan(0.5);
  },
);

test.each(["Schach", "шахматы", "ajedrez", "xadrez", "szachy", "échecs", "scacchi", "satranç", "チェス"])(
  "the query %s means chess",
  async (query) => {
    expect((await translateQuery(index, query))?.words.map(([best]) => best)).toEqual(["chess"]);
  },
);

test("a query that no table knows has no translation", async () => {
  expect(await translateQuery(index, "xqzzyv")).toBeUndefined();
});

test("where files must be waited for, a table is read only for a text in its language, and never skipped", async () => {
  const { manifest, read } = await modelFilesIn();
  const sections = [];
  const noting = (name) => sections.push(name) && read(name);
  const waiting = await openIndex(await indexFilesIn(SHIPPED_INDEX), { manifest, read: noting }, ODP_RULES);
  const page = pageOfEntry({ description: DENTISTS.pl });
  await loadProfile(waiting, pageOfEntry({ description: "A dentist who treats teeth." }));
  expect(sections).toEqual(["word-vectors"]);
  expect(() => profilePage(waiting, page)).toThrow('"words-pl" section was used before it was loaded');
  expect(await loadProfile(waiting, page)).toEqual(profilePage(index, page));
  expect(sections).toEqual(["word-vectors", "glosses", "words-pl"]);
});

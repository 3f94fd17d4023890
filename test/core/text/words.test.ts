import { describe, expect, it } from "vitest";
import { detectLanguage } from "../../../lib/core/text/language.ts";
import { termOf, termsOf } from "../../../lib/core/text/terms.ts";
import { wordsOf } from "../../../lib/core/text/words.ts";
import { worldBranchOf } from "../../../lib/odp/tree/languages.ts";

describe("words", () => {
  it.each([
    ["Chess Openings, 2024: e4!", ["chess", "openings", "e4"]],
    ["C++ and C# aren't Java’s kin", ["c++", "and", "c#", "java", "kin"]],
    ["l'histoire dell'arte", ["histoire", "arte"]],
    ["Donau\u00addampf\u00adschiff", ["donaudampfschiff"]],
    ["Roomba™ ＲＯＢＯＴ", ["roomba", "robot"]],
    ["Шахматы и ελληνικά", ["шахматы", "ελληνικά"]],
    ["हिन्दी समाचार", ["हिन्दी", "समाचार"]],
    ["cafe\u0301", ["café"]],
  ])("cuts %s", (text, words) => expect(wordsOf(text)).toEqual(words));

  it("finds words in scripts without spaces", () => {
    expect(wordsOf("東京の天気予報")).toEqual(expect.arrayContaining(["東京", "天気"]));
  });

  it("stems, folds accents and drops the language's own stop words", () => {
    expect(termsOf("The openings of the games")).toEqual(["open", "game"]);
    expect(termOf("bücher")).toBe(termOf("bucher"));
    expect(termsOf("die Katze und der Hund", "de")).toEqual([termOf("katze"), "hund"]);
    expect(termsOf("die casting")).toEqual(["die", "cast"]);
  });

  it("takes names from Object.prototype as words and as unknown languages", () => {
    expect(termsOf("constructor __proto__", "constructor")).toEqual(["constructor", "proto"]);
  });
});

describe("language", () => {
  it.each([
    ["de", "Wir sind ein kleiner Verein und spielen jeden Freitag Schach in der Stadt.", ""],
    ["fr", "Recettes de cuisine faciles pour toute la famille et les amis", "en"],
    ["ja", "東京の天気予報と週間の気温をお知らせします", ""],
    ["zh", "这个网站为学生提供关于中国历史的资讯", ""],
    ["zh-TW", "這個網站為學生提供關於臺灣歷史的資訊", ""],
    ["ru", "Шахматный клуб приглашает детей и взрослых на занятия", ""],
    ["en", "Our club plays chess every Friday in the town hall.", "de"],
    ["en", "Los Angeles pizza", ""],
    ["en", "Kubernetes", ""],
    ["en", "Moscow Chess Club (Шахматный клуб). Tournament news.", ""],
    ["en", "Hebrew lessons שיעורי עברית. Private tutor.", ""],
    ["de", "Wir führen den Laden Русский магазин mit der Familie", ""],
    ["ru", "Ремонт Volkswagen Passat, Toyota Corolla", ""],
    ["ru", "Apple iPhone Pro Max, Samsung Galaxy: купить в Москве", ""],
    ["ru", "Скачать бесплатно driver pack solution online", ""],
    ["ja", "Windows Server の update を設定するには", ""],
    ["en", "", ""],
    ["ja", "このサイトでは将棋の基本を説明しています", "jp"],
  ])("is %s for %s", (language, text, declared) =>
    expect(detectLanguage(text, { declared, isLanguage: (code) => Boolean(worldBranchOf(code)) })).toBe(
      language,
    ),
  );

  const english = new Set("hamburg porto sol fresco recipe symphonies hotels".split(" "));
  it.each([
    ["de", "Friseur Müller. Ihr Friseur in Hamburg."],
    ["de", "Fahrräder günstig kaufen"],
    ["pt", "Padaria Sol. Padaria no Porto com pão fresco."],
    ["tr", "Kedi maması fiyatları"],
    ["en", "Crème brûlée recipe"],
    ["en", "Antonín Dvořák symphonies"],
    ["en", "Hotels in Düsseldorf"],
    ["ru", "Новости спорта"],
    ["ru", "Срок регистрации домена истёк. Продлите домен у регистратора."],
    ["uk", "Футбольні новини"],
    ["bg", "Първият български сайт за готвене"],
  ])("is %s for the short text %j", (language, text) =>
    expect(detectLanguage(text, { isEnglishWord: (word) => english.has(word) })).toBe(language),
  );

  it("leaves a few Cyrillic words to their country's language", () =>
    expect(detectLanguage("Спортни новини", { domain: "bg" })).toBe("bg"));

  it.each([
    ["ko", "우리 동아리는 매주 금요일에 바둑을 둡니다"],
    ["vi", "Câu lạc bộ cờ vua của chúng tôi"],
    ["fr", "Crème brûlée à la vanille"],
  ])("is %s also with letters and their marks apart, as macOS saves names", (language, text) =>
    expect(detectLanguage(text.normalize("NFD"))).toBe(language),
  );
});

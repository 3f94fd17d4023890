import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { languageOfPage } from "../../../lib/core/classify/profile.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { percent } from "../../../lib/node/eval/measures.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { worldBranchOf } from "../../../lib/odp/tree/languages.ts";

const index = await loadIndex();
const languageOf = (title: string, declaredLanguage = "", url?: string): string =>
  languageOfPage(index, { ...pageOfEntry({ title }), declaredLanguage }, url);

function samplesIn(name: string): { truth: string; text: string; found: string }[] {
  const lines = readFileSync(new URL(`../../fixtures/accuracy/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines
    .map((line) => line.split("\t"))
    .map(([truth, text]) => ({ truth, text, found: languageOf(text) }));
}

describe("a short title", () => {
  it.each([
    ["de", "Zahnarzt in Köln"],
    ["fr", "Boulangerie à Lyon"],
    ["nl", "Tandarts in Utrecht"],
    ["fi", "Uusimmat uutiset"],
    ["de", "Praxis für Ergotherapie"],
    ["de", "Zimmerei und Dachdeckerarbeiten Edwin Durst"],
    ["en", "Nii Ayikwei Parkes"],
    ["en", "Nippon Shokubai Co., Ltd."],
    ["en", "Living in Köln"],
    ["en", "Søren Kierkegaard"],
    ["en", "Reykjavík nightlife"],
    ["en", "Café Müller in Boston"],
    ["en", "humanscore"],
  ])("is %s for %s", (language, title) => expect(languageOf(title)).toBe(language));

  it("has its own language as often as docs/accuracy.md says", () => {
    const samples = samplesIn("model-written-titles.tsv");
    const english = samples.filter(({ truth }) => truth === "en");
    const latin = samples.filter(({ truth, text }) => truth !== "en" && /[a-z]/.test(text));
    const russian = samples.filter(({ truth }) => truth === "ru");
    const cyrillic = samples.filter(({ truth, text }) => truth !== "ru" && /[а-я]/.test(text));
    const rightOf = (some: typeof samples): number => percent(some, ({ truth, found }) => found === truth);
    expect(rightOf(english)).toBeGreaterThan(99);
    expect(rightOf(latin)).toBeGreaterThan(68);
    expect(percent(latin, ({ truth, found }) => found !== truth && found !== "en")).toBeLessThan(3);
    expect(rightOf(russian)).toBeGreaterThan(94);
    expect(rightOf(cyrillic)).toBeGreaterThan(75);
  });
});

describe("a language that the detector lacks", () => {
  const samples = samplesIn("model-written-languages.tsv");

  it.each([
    ["sw", "Jinsi ya kupika pilau ya kuku kwa urahisi nyumbani"],
    ["cy", "Mae'r ysgol gynradd yn darparu addysg Gymraeg i blant yr ardal ers dros ganrif."],
    ["ga", "An nuacht is déanaí ó Éirinn agus ón domhan"],
    ["en", "Siyakwamukela kuwebhusayithi yethu. Sikulethela izindaba zezemidlalo nezepolitiki nsuku zonke."],
    ["en", "Bob Kowalczyk AC repair: WA, AR, EU"],
  ])("is %s for %s", (language, text) => expect(languageOf(text)).toBe(language));

  it("seldom gets another language's branch", () => {
    const isMisfiled = ({ truth, found }: (typeof samples)[number]): boolean =>
      found !== truth && worldBranchOf(found) !== undefined;
    expect(percent(samples, isMisfiled)).toBeLessThan(6);
  });

  it("is the page's declared one, if the directory has it", () => {
    const declared = samples.filter(({ truth }) => worldBranchOf(truth));
    expect(declared.map(({ truth, text }) => languageOf(text, truth))).toEqual(
      declared.map(({ truth }) => truth),
    );
  });

  it.each([
    ["ne", "ne", "नेपालका ताजा समाचार र खेलकुदका खबरहरू यहाँ पढ्नुहोस्"],
    ["pt", "br", "Receitas fáceis de bolo para toda a família fazer em casa"],
    ["sl", "si", "Najnovejše novice iz Slovenije in sveta za vse, ki jih zanima šport"],
    ["ko", "kr", "우리 동아리는 매주 금요일에 바둑을 둡니다"],
    ["he", "iw", "חדשות הספורט מישראל ומהעולם"],
    ["en", "cy", "Our club plays rugby every Saturday, and everyone is welcome to join us."],
  ])("is %s if the page declares %s", (language, declared, text) =>
    expect(languageOf(text, declared)).toBe(language),
  );
});

describe("a few Cyrillic words", () => {
  it.each([
    ["uk", "Новини спорту"],
    ["bg", "Евтини самолетни билети"],
    ["sr", "Спортске вести"],
    ["mk", "Достава на цвеќе"],
    ["kk", "Қазақстан жаңалықтары"],
    ["ru", "Как испечь хлеб"],
    ["ru", "Погода в Минске"],
    ["ru", "Фото кровати"],
    ["ru", "Тюнинг авто"],
    ["ru", "Дар речи"],
    ["ru", "Канун Рождества"],
    ["ru", "Газета Коммерсантъ"],
    ["ru", "Сборная, которую в Астане называют Қазақстан, вышла в финал и сыграет с командой из Москвы"],
  ])("are %s for %s", (language, text) => expect(languageOf(text)).toBe(language));

  it("follow a hint against an ending, but not against a letter", () => {
    expect(languageOf("Народен герой")).toBe("ru");
    expect(languageOf("Народен герой", "", "https://example.bg")).toBe("bg");
    expect(languageOf("Погода у Києві", "ru")).toBe("uk");
  });
});

import { expect, test } from "vitest";
import { classify } from "../../lib/odp/report/report.ts";
import { buildFrom, curlieFolder, keywordsIn, LISTINGS } from "../support/building.ts";
import { packCurlie } from "../support/dumps.ts";

const DESCRIPTIONS = {
  "World/Deutsch/Freizeit/Haustiere/Hunde/Rassen": [
    "Der Züchter stellt die Welpen und den Wurf vor, mit Ahnentafel der Hündin.",
    "Die Zucht von Dackel und Pudel, mit Bildern der Welpen und der Rüden.",
  ],
  "World/Deutsch/Freizeit/Haustiere/Hunde/Sport": [
    "Der Verein bietet Agility und Fährtenarbeit mit Prüfungen an.",
  ],
  "World/Deutsch/Spiele/Brettspiele/Schach": [
    "Der Verein berichtet über die Turniere und die Eröffnungen der Meister.",
  ],
  "World/Français/Maison/Cuisine/Recettes/Desserts": [
    "Des recettes de gâteaux et de tartes pour les gourmands, avec du chocolat.",
  ],
  "World/Français/Maison/Cuisine/Recettes/Soupes": ["Des potages et des veloutés de légumes pour l'hiver."],
  "World/Français/Sports/Cyclisme/Clubs": [
    "Le club présente les sorties à vélo et les courses de la saison.",
  ],
  "World/Japanese/レクリエーション/アウトドア/釣り": [
    "渓流の釣りと仕掛けを紹介。釣り竿や餌の選び方と魚の写真を掲載。",
  ],
  "World/Japanese/レクリエーション/アウトドア/登山": ["登山の記録と装備を紹介。山小屋や地図の情報を掲載。"],
  "World/Japanese/アート/音楽/楽器/ピアノ": ["ピアノの演奏と楽譜を紹介。鍵盤の練習方法や教室の案内を掲載。"],
  "Recreation/Pets/Dogs": ["Breeders show their puppies, and why some die young."],
};
/** About the directory's mean. */
const SITES_PER_CATEGORY = 8;
const dump = Object.entries(DESCRIPTIONS).flatMap(([path, texts], group) =>
  Array.from({ length: SITES_PER_CATEGORY }, (_, site) => [
    path,
    `http://s${group}-${site}.example/`,
    "",
    texts[site % texts.length],
  ]),
);
const build = () => buildFrom([packCurlie(curlieFolder([...LISTINGS, ...dump]))]);

test.each([
  [
    "de",
    "World/Deutsch/Freizeit/Haustiere/Hunde/Rassen",
    "Unsere Dackel",
    "Wir sind Züchter und haben im Mai einen Wurf. Die Welpen wachsen bei uns mit der Hündin auf.",
  ],
  [
    "fr",
    "World/Français/Maison/Cuisine/Recettes/Desserts",
    "Mes gâteaux",
    "Je vous propose une tarte au chocolat et les recettes que nous aimons dans la famille.",
  ],
  [
    "ja",
    "World/Japanese/レクリエーション/アウトドア/釣り",
    "渓流釣り日記",
    "今日は新しい釣り竿と仕掛けを持って川へ行きました。餌を変えると大きな魚が釣れました。",
  ],
])("a page in %s reaches %s", async (language, path, title, text) => {
  const report = await classify(await build(), { html: `<title>${title}</title><p>${text}` });
  expect(report.language).toBe(language);
  expect(report.suggestions[0].path).toBe(path);
});

test("each branch loses its own language's stop words", async () => {
  const index = await build();
  const german = keywordsIn(index, "World/Deutsch/Spiele/Brettspiele/Schach");
  expect(german).toContain("turniere");
  expect(german.filter((word) => ["der", "die", "und", "über"].includes(word))).toEqual([]);
  expect(keywordsIn(index, "World/Français/Sports/Cyclisme/Clubs")).not.toContain("les");
  expect(keywordsIn(index, "World/Japanese/アート/音楽/楽器/ピアノ")).toEqual(
    expect.arrayContaining(["楽譜", "鍵盤"]),
  );
  expect(keywordsIn(index, "Recreation/Pets/Dogs")).toContain("die");
});

test.each(["Kids_and_Teens/International", "Adult/World"])(
  "%s/<language> is in that language, and takes no English page",
  async (root) => {
    const path = `${root}/Deutsch/Spiele_und_Rätsel`;
    const text = "Der Verein und die Kinder: Minecraft, Skateboard, Comics.";
    const sites = Array.from({ length: 40 }, (_, site) => [path, `http://k${site}.example/`, "", text]);
    const index = await buildFrom([curlieFolder([...LISTINGS, ...sites])], { adult: true });
    expect(keywordsIn(index, path)).toContain("minecraft");
    expect(keywordsIn(index, path).filter((word) => ["der", "die", "und"].includes(word))).toEqual([]);

    const html =
      "<title>Minecraft and comics</title><p>The best of skateboard comics and Minecraft for your kids.";
    const { suggestions } = await classify(index, { html });
    expect(suggestions.length).toBeGreaterThan(0);
    expect(suggestions.filter(({ path }) => path.startsWith(root))).toEqual([]);
  },
);

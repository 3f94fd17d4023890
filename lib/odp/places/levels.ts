import { isAlphabetLevel, nameOf } from "../../core/tree/path.ts";
import { isTopicName } from "./topic-names.ts";

/** What the languages of World call their Regional. */
const REGIONAL_NAMES = new Set(
  `Alueellinen Ancholik Bölgesel Daerah Dùthchannan Herêmî Hududiy Kapuluan Landshlutar Mikoani Non Praantheeyam Rajonal
  Rannvroel Rayonluq Rechional Regije Regionaal Regionai Regional Regionale Regionalne Regionalno Regionalt Regionatim
  Regionau Regionoal Regionoj Regionool Regionális Regionálne Regioonid Regiunal Regjonal Rexional Rexonal Rhanbarthol
  Régional Réigiúnach Streke Státy_a_regiony Tempatan Valstis_un_reģioni Òbéńdowé Ölkälär Địa_phương Κατά_Περιοχή
  Бæстæтæ_æмæ_регионтæ Краіны_і_рэгіёны Країни_та_реґіони Регионално Региональ Региондук Региондық Региони
  Страны_и_регионы Շրջանային אזורי إقليمـي क्षेत्रीय ક્ષેત્રીય வட்டாரம் ಪ್ರಾಂತೀಯ ภูมิภาค 區域 地区 地區 地域 지역,국가`.split(
    /\s+/,
  ),
);
/** Levels that only group places. The first kind holds towns, and the second holds larger areas. */
const TOWNS =
  /^(?:Localities|Neighbou?rhoods|Suburbs|Cities|Städte_und_Gemeinden|Stadtteile|Villes_et_villages|Localidades|Località|Comuni|Plaatsen)$/;
const AREAS =
  /^(?:By_\w+|Islands|Landkreise|Verbandsgemeinden|Regionen|Régions|Départements|Regiones|Estados|Provincias|Comunidades_Autónomas|Kraje|Amter_og_kommuner)$|(?:Areas|Cantons|Communities|Councils|Counties|Departments|Districts|Divisions|Governorates|Municipalities|Parishes|Prefectures|Provinces|Regions|(?<!United_)States|Territories)$/;

export function isRegionalName(name: string): boolean {
  return REGIONAL_NAMES.has(name);
}

/** The Regional that a path lies in: the English one, or a language's own. */
export function regionalRootOf(path: string): string | undefined {
  const [top, language, name] = path.split("/");
  if (top === "Regional") return top;
  return top === "World" && isRegionalName(name) ? `World/${language}/${name}` : undefined;
}

export function isRegional(path: string): boolean {
  return regionalRootOf(path) !== undefined;
}

/** What a level holds, if it is no place itself but only groups places. */
export function groupOf(name: string): "towns" | "areas" | "letter" | undefined {
  if (isAlphabetLevel(name)) return "letter";
  if (TOWNS.test(name)) return "towns";
  return AREAS.test(name) ? "areas" : undefined;
}

/** The place that a Regional category is in or is about: its path up to its first topic. */
export function placeOfPath(path: string): string {
  const names = path.split("/");
  const topic = names.findIndex(isTopicName);
  return names.slice(0, topic < 0 ? undefined : topic).join("/");
}

export function isPlace(path: string): boolean {
  return placeOfPath(path) === path && groupOf(nameOf(path)) === undefined;
}

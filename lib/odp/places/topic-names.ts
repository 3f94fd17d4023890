/**
 * Every place repeats one template of topics. Clew learns it under the names of the United States,
 * and these tables say what other countries and languages call the same topics.
 */

/** Each list starts with the learned name. */
// biome-ignore format: a table
const ENGLISH_NAMES = [
  ["Accounting", "Accountants"], ["Agriculture", "Agriculture_and_Forestry"],
  ["Alternative", "Complementary_and_Alternative", "Alternative_Medicine"],
  ["Antiques_and_Collectibles", "Antiques_and_Collectables"], ["Automotive", "Motoring"], ["Banks", "Banking_Services"],
  ["Beauty_and_Cosmetic_Services", "Health_and_Beauty"], ["Builders", "Builders_and_Contractors"],
  ["Business_Services", "Business_to_Business"], ["Camping_and_RVs", "Camping_and_Caravans"], ["Car_Rentals", "Car_Hire"],
  ["Hotels", "Hotels_and_Motels"], ["Industrial", "Industries"], ["Janitorial", "Cleaning"], ["Jewelry", "Jewellery"],
  ["K-12", "Schools"], ["Labor", "Labour", "Trade_Unions"], ["Lodging", "Accommodation"], ["Movies", "Cinema"],
  ["Organizations", "Organisations"], ["Preschools", "Pre-school", "Early_Childhood"], ["Real_Estate", "Property"],
  ["Rugby", "Rugby_Union"], ["Sales", "Dealers"], ["Scuba_Diving", "Diving"], ["Services", "Personal_Services"],
  ["Specialized_Instruction", "Specialised_Instruction"], ["Theater", "Theatre"], ["Transportation", "Transport"],
  ["Vacation_Rentals", "Self_Catering", "Self-Catering", "Holiday_Rentals"],
];
const VARIANTS = new Map(ENGLISH_NAMES.flatMap((names) => names.map((name) => [name, names])));
/** Where "football" is another game than soccer. */
const SAYS_SOCCER = new Set(["US", "CA", "AU", "NZ", "IE", "ZA"]);

/** The topics that `TRANSLATIONS` has, in its order. */
// biome-ignore format: a table
const TRANSLATED = [
  "Arts_and_Entertainment", "Business_and_Economy", "Education", "Government", "Guides_and_Directories", "Health",
  "Maps_and_Views", "News_and_Media", "Recreation_and_Sports", "Science_and_Environment", "Society_and_Culture",
  "Transportation", "Travel_and_Tourism", "Weather",
  "Travel_and_Tourism/Lodging", "Business_and_Economy/Restaurants_and_Bars", "Business_and_Economy/Real_Estate",
  "Business_and_Economy/Shopping", "Business_and_Economy/Construction_and_Maintenance", "Business_and_Economy/Automotive",
  "Business_and_Economy/Computers_and_Internet",
];
/** A name that starts with a slash lies below its English parent's translation. A dash stands for none. */
// biome-ignore format: a table
const TRANSLATIONS: Record<string, string> = {
  ca: "Arts_i_cultura Economia_i_empresa Ensenyament Política_i_govern Guies_i_directoris Medicina_i_salut Mapes_i_vistes Mitjans_de_comunicació Esports Ciència_i_medi_ambient Societat Transports Viatges_i_turisme - /Allotjament - - /Compres",
  cs: "Kultura_a_zábava Obchod_a_služby Vzdělávání Veřejná_správa - Zdraví Mapy_a_záběry Zprávy_a_média Volný_čas_a_sporty - Lidé_a_společnost Doprava Cestování_a_turistika Počasí /Ubytování /Restaurace_a_bary /Reality - - /Vozidla",
  da: "Kultur_og_underholdning Erhverv_og_økonomi Uddannelse Myndigheder - Sundhed - Nyheder_og_medier Fritid_og_sport - Samfund Transport Rejser_og_turisme - /Overnatning /Restauranter_og_barer /Fast_ejendom /Detailhandel /Bygge_og_anlæg /Autobranchen /Edb",
  de: "Kultur Wirtschaft Bildung Staat Verzeichnisse_und_Portale Gesundheit Karten_und_Ansichten Nachrichten_und_Medien Sport Natur_und_Umwelt Gesellschaft Verkehr Reise_und_Tourismus Wetter Gastgewerbe/Unterkunft Gastgewerbe/Essen_und_Trinken /Immobilien /Handel /Bauwesen /Fahrzeuge /Computer_und_Internet",
  el: "Τέχνες_και_Διασκέδαση Επιχειρήσεις_και_Οικονομία Εκπαίδευση Τοπική_Αυτοδιοίκηση Κατάλογοι_και_Οδηγοί Υγεία - Ειδήσεις_και_ΜΜΕ Αθλητισμός_και_Αναψυχή - Κοινωνία_και_Πολιτισμός Μεταφορικά_Μέσα Τουρισμός_και_Ταξίδια - /Διαμονή_-_Καταλύματα - /Κτηματομεσιτικά /Αγορές",
  es: "Artes_y_entretenimiento Economía_y_negocios Educación Gobierno Guías_y_directorios Salud Mapas_y_vistas Noticias_y_medios Deportes_y_tiempo_libre Ciencia_y_medio_ambiente Sociedad Transportes Viajes_y_turismo El_tiempo /Alojamiento /Restaurantes_y_bares /Inmobiliarias /Compras",
  fr: "Arts_et_culture Commerce_et_économie Enseignement_et_formation Administration Guides_et_annuaires Santé Cartes_et_plans Actualité_et_médias Sports Sciences_et_environnement Société Transports Voyage_et_tourisme Météo /Hébergement /Restaurants_et_bars /Immobilier",
  it: "Arte_e_Intrattenimento Affari_e_Economia Istruzione_e_Formazione Istituzioni Guide_e_Directory Salute Mappe_e_Immagini Notizie_e_Media Sport Scienza_e_Ambiente Società_e_Cultura Trasporti Viaggi_e_Turismo Meteo /Alloggio /Ristoranti_e_Bar /Immobiliare",
  nl: "Kunst_en_Amusement Zakelijk_en_Economie Onderwijs Overheid Gidsen_en_Directories Gezondheid - Nieuws_en_Media Recreatie_en_Sport - Maatschappij_en_Cultuur Vervoer Reizen_en_Toerisme Weer",
  zh: "艺术与娱乐 商业与经济 教育 政府 目录与指南 健康 - 新闻与媒体 休闲与体育 科学与环境 社会与文化 交通运输 旅游 天气 - - /房地产 /购物 - - /计算机与互联网",
  "zh-TW": "藝術與娛樂 商業與經濟 教育 政府 - 健康 - 新聞與媒體 休閒與運動 科學與環境 社會與文化 交通運輸 旅遊 - /住宿",
};

/** The first level below a place. Small places have some lower topics there too. */
const ENGLISH_TOPIC =
  /^(?:Arts|Business|Chats|Guides|Maps|News|Recreation|Science|Society|Travel)_and_|^(?:Accommodation|Agriculture|Associations|Business_Services|Directories|Education|Employment|Government|Health|Hotels|Lodging|Organi[sz]ations|Property|Real_Estate|Restaurants\w*|Shopping|Transport|Transportation|Weather)$/;
let translatedTopics: Set<string> | undefined;

/** Whether a level below a place is a topic. No place lies below one. */
export function isTopicName(name: string): boolean {
  translatedTopics ??= new Set(
    Object.values(TRANSLATIONS).flatMap((names) => names.split(" ").map((path) => path.split("/")[0])),
  );
  return ENGLISH_TOPIC.test(name) || translatedTopics.has(name);
}

/** The names that an English level may have, the learned one first. */
export function variantsOf(name: string, country = "US"): string[] {
  if (name === "Soccer" && !SAYS_SOCCER.has(country)) return ["Football", name];
  return VARIANTS.get(name) ?? [name];
}

/** As much of a topic as the language's table has. */
export function translateTopic(topic: string, language: string): string | undefined {
  const names = TRANSLATIONS[language]?.split(" ") ?? [];
  const [top, second] = topic.split("/");
  const [upper, lower] = [top, `${top}/${second}`]
    .map((path) => names[TRANSLATED.indexOf(path)])
    .map((name) => (name === "-" ? undefined : name));
  return lower?.startsWith("/") ? upper + lower : (lower ?? upper);
}

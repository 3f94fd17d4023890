export interface Size {
  /** How many dictionary forms go through the encoders, which takes nearly all the time. */
  embedded: number;
  /** How many words the table may hold, at about 14 bytes each. */
  rows: number;
}

const sized = (languages: string, embedded: number, rows: number): [string, Size][] =>
  languages.split(" ").map((language) => [language, { embedded, rows }]);

/** A language gets more the larger its branch of the directory is. "hr" serves Bosnian and Serbian too. */
export const SIZES: Record<string, Size> = Object.fromEntries([
  ...sized("de", 30_000, 55_000),
  ...sized("ja zh", 18_000, 30_000),
  ...sized("es fr ru it", 16_000, 32_000),
  ...sized("pl pt nl", 14_000, 28_000),
  ...sized("da sv cs", 12_000, 20_000),
  ...sized("tr ca", 10_000, 20_000),
  ...sized("ar bg bn el fa fi he hi hr hu id is ko lt lv mk ms no ro sk sl ta th tl uk ur vi", 7000, 12_000),
]);

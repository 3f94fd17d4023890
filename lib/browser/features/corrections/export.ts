import { catalogueJson, catalogueOfLinks } from "../../../catalogue/formats/catalogue-json.ts";
import { writeCsv } from "../../../catalogue/formats/csv.ts";
import type { PageCorrection } from "./correction.ts";

export function correctionsCsv(corrections: PageCorrection[]): string {
  return writeCsv(
    ["url", "title", "category", "date", "keywords"],
    corrections.map(({ url = "", title, path, madeAt, keywords }) => [
      url,
      title,
      path,
      new Date(madeAt).toISOString(),
      keywords.map(([word]) => word).join(" "),
    ]),
  );
}

/** A catalogue of nothing but corrections, which the catalogue's import reads back. */
export function correctionsJson(corrections: PageCorrection[]): string {
  return [...catalogueJson({ ...catalogueOfLinks([]), corrections })].join("");
}

/** A quotation mark after a letter or digit ends a string, so this finds only the value of a key. */
const LONG_VALUE = /(":\s?)(?<=\w":\s?)(-?\d{16,})(?=\s*[,}])/g;

/** JSON in which integers that a double would round, such as a database's 64-bit ids, are strings of their digits. */
export function withLongIntegersQuoted(json: string): string {
  return json.replace(LONG_VALUE, (whole, colon, digits) =>
    Number.isSafeInteger(Number(digits)) ? whole : `${colon}"${digits}"`,
  );
}

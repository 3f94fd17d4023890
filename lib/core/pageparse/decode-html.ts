import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

/** The standard looks ahead 1,024 bytes, but browsers also obey a `<meta charset>` that follows long scripts and styles. */
const SNIFFED_BYTES = 256_000;

/** A page's text, decoded as browsers do. `charset` is the one from its HTTP header, if any. */
export function decodeHtml(bytes: Uint8Array, charset?: string): string {
  return legacyHookDecode(
    bytes,
    getEncoding(bytes, {
      maxBytes: SNIFFED_BYTES,
      transportLayerEncodingLabel: charset,
      defaultEncoding: "utf-8",
    }),
  );
}

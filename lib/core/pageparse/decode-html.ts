import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import sniffEncoding from "html-encoding-sniffer";

/** A page's text, decoded as the HTML standard says. `charset` is the one from its HTTP header, if any. */
export function decodeHtml(bytes: Uint8Array, charset?: string): string {
  return legacyHookDecode(
    bytes,
    sniffEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: "utf-8" }),
  );
}

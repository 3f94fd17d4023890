import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { charsetOf } from "./http-response.ts";

/** The standard looks ahead 1,024 bytes, but browsers also obey a `<meta charset>` that follows long scripts and styles. */
const SNIFFED_BYTES = 256_000;

/** A page's text, decoded as browsers do. `contentType` is its `Content-Type` header, or only the charset from it. */
export function decodeHtml(bytes: Uint8Array, contentType?: string | null): string {
  return legacyHookDecode(
    bytes,
    getEncoding(bytes, {
      maxBytes: SNIFFED_BYTES,
      transportLayerEncodingLabel: charsetOf(contentType) ?? contentType ?? undefined,
      defaultEncoding: "utf-8",
    }),
  );
}

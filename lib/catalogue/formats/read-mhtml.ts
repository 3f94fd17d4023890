import PostalMime from "postal-mime";
import { hasScheme } from "./address.ts";
import { InputError } from "./input.ts";

/** The page in an MHTML file, and the address that it was saved from. */
export async function readMhtml(
  bytes: Uint8Array<ArrayBuffer>,
): Promise<{ kind: "page"; html: string; url?: string }> {
  const { html, headers } = await PostalMime.parse(bytes).catch((cause) => {
    throw new InputError("This MHTML file is damaged. Save the page again.", { cause });
  });
  if (!html) throw new InputError("This MHTML file has no page in it. Save the page again.");
  const url = headers.find(({ key, value }) => key.endsWith("content-location") && hasScheme(value))?.value;
  // The parser puts the page's frames after it, and they are mostly advertisements.
  const [page] = html.split(/(?<=<\/html>)/i, 1);
  return { kind: "page", html: page, ...(url && { url }) };
}

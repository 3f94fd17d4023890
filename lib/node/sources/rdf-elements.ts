import { decodeHTMLStrict } from "entities";
import { SaxesParser } from "saxes";
import { MOST_LINE_LENGTH } from "../../build/sources/lines.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { BadRow, withoutForbidden } from "../../build/sources/records.ts";
import { lineBatchesOf } from "../files/lines.ts";

/** A child of `<RDF>` as it stands in the file. */
export interface RawElement {
  line: number;
  name: string;
  xml: string;
}

/** An element's attributes, and the text of its children, by name. */
export interface Element {
  attributes: Record<string, string>;
  texts: Map<string, string>;
}

const BOUNDARY = /<(Topic|ExternalPage|Alias|\/RDF)[\s>]/g;
const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;
const REFERENCE = /&#(\d+|x[\da-f]+);/gi;

/**
 * Cuts a dump into the children of its `<RDF>`. Real dumps are not well-formed, and a parser that met a flaw
 * would lose its place for good. Parsed one by one, a flaw costs one element at most.
 */
export async function* rawElementsOf(file: string, log: ReadLog): AsyncIterable<RawElement[]> {
  let open: RawElement = { line: 1, name: "", xml: "" };
  for await (const { first, lines } of lineBatchesOf(file, log)) {
    const whole: RawElement[] = [];
    lines.forEach((flawed, offset) => {
      const text = mended(flawed, file, first + offset, log);
      let start = 0;
      for (let match = BOUNDARY.exec(text); match; match = BOUNDARY.exec(text)) {
        open.xml += text.slice(start, match.index);
        whole.push(open);
        open = { line: first + offset, name: match[1], xml: "" };
        start = match.index;
      }
      open.xml += text.slice(start);
    });
    if (open.xml.length > MOST_LINE_LENGTH)
      throw new Error(`${file}:${open.line} starts an element that has no end.`);
    yield whole;
  }
  if (open.name !== "/RDF") {
    throw new Error(`Cannot read ${file}: it is cut off before </RDF>. Download or copy it again.`);
  }
}

function mended(line: string, file: string, number: number, log: ReadLog): string {
  const text = `${withoutForbidden(line, file, number, log)}\n`;
  if (!text.includes("&")) return text;
  const allowed = text.replace(REFERENCE, (reference, code) =>
    isAllowed(Number(`0${code}`)) ? reference : "",
  );
  if (allowed !== text) log.report(`${file}:${number}`, "skipped a character that XML forbids");
  return allowed.includes("<![CDATA[") ? allowed : allowed.replace(BARE_AMPERSAND, "&amp;");
}

/** By XML 1.0. */
function isAllowed(code: number): boolean {
  if (code < 0x20) return code === 0x9 || code === 0xa || code === 0xd;
  return code < 0xd800 || (code >= 0xe000 && code <= 0xfffd) || (code >= 0x10000 && code <= 0x10ffff);
}

/** Returns a function that parses one element, or throws a `BadRow`. */
export function elementParser(): (xml: string) => Element {
  const parser = new SaxesParser({ fragment: true, position: false });
  let element: Element | undefined;
  let text = "";
  let flaw = "";
  const addText = (more: string): void => {
    text += more;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ attributes }) => {
    element ??= { attributes: attributes as Element["attributes"], texts: new Map() };
    text = "";
  });
  // Editors wrote HTML's entities too, which XML does not know: "Caf&eacute;".
  parser.on("closetag", ({ name }) => element?.texts.set(name, decodeHTMLStrict(text).trim()));
  parser.on("error", ({ message }) => {
    flaw ||= message.replace(/\.$/, "");
  });
  return (xml) => {
    element = undefined;
    flaw = "";
    parser.write(xml).close();
    if (flaw || !element) throw new BadRow(`its XML is broken (${flaw})`);
    return element;
  };
}

import { decodeHTMLStrict, escapeUTF8 } from "entities";
import { SaxesParser } from "saxes";
import { withoutControls } from "../../core/text/controls.ts";
import { InputError } from "./input.ts";

/** Its names are in lower case and have no prefix, since programs differ in both. */
export interface XmlElement {
  name: string;
  line: number;
  attributes: Record<string, string | undefined>;
  text: string;
  children: XmlElement[];
}

/** Ten for each of the most links that a list may have. The tree of many more would take all memory. */
const MOST_ELEMENTS = 2_000_000;
/** Outside CDATA, a bare ampersand or an entity that XML does not define. */
const STRAY_AMPERSAND =
  /(<!\[CDATA\[.*?(?:\]\]>|$))|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)(?:\w+;)?/gs;

/** The root of a document. One that is damaged is refused whole, as the parser may have lost its place. */
export function parseXml(xml: string): XmlElement {
  checkElementCount(xml);
  const parser = new SaxesParser();
  const open: XmlElement[] = [{ name: "", line: 1, attributes: {}, text: "", children: [] }];
  const addText = (text: string): void => {
    open[open.length - 1].text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", (tag) => {
    const name = tag.name.replace(/^.*:/, "").toLowerCase();
    const attributes = Object.fromEntries(
      Object.entries(tag.attributes).map(([key, value]) => [key.toLowerCase(), value.trim()]),
    );
    const element = { name, line: parser.line, attributes, text: "", children: [] };
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  parser.on("error", ({ message }) => {
    const flaw = message.replace(/^[\d:]+ |\.$/g, "");
    throw new InputError(`Line ${parser.line}: the XML is damaged or cut off (${flaw}).`);
  });
  parser.write(mended(xml)).close();
  return open[0].children[0];
}

function checkElementCount(xml: string): void {
  const startTag = /<[^/!?]/g;
  for (let count = 1; startTag.test(xml); count++) {
    if (count <= MOST_ELEMENTS) continue;
    throw new InputError(`It has more than ${MOST_ELEMENTS / 1e6} million XML elements. Split the file.`);
  }
}

/** Programs that write XML by hand leave blank lines before its declaration, control characters and HTML's entities. */
function mended(xml: string): string {
  return withoutControls(xml)
    .replace(/<\?xml\s[^<>]*>/, "")
    .replace(STRAY_AMPERSAND, (found, cdata) => cdata ?? escapeUTF8(decodeHTMLStrict(found)));
}

/** The text of an element's first child of this name. */
export function childText({ children }: XmlElement, name: string): string {
  return children.find((child) => child.name === name)?.text.trim() ?? "";
}

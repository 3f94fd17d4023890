import { expect, it } from "vitest";
import { decodeHtml } from "../../../lib/core/pageparse/decode-html.ts";

const STYLES = `<style>${"p { color: black }\n".repeat(5000)}</style>`;
const ENCODED = [
  ["windows-1251", "\xd8\xe0\xf5\xec\xe0\xf2\xfb", "Шахматы"],
  ["shift_jis", "\x8f\xab\x8a\xfb", "将棋"],
  ["iso-8859-1", "B\xfccher", "Bücher"],
];
const decode = (source, charset?) => decodeHtml(Buffer.from(source, "latin1"), charset);

it.each(ENCODED)("%s is read wherever the page declares it", (label, bytes, text) => {
  expect(decode(`${STYLES}<meta charset="${label}"><title>${bytes}`)).toContain(text);
  expect(
    decode(`${STYLES}<meta http-equiv="Content-Type" content="text/html; charset=${label}"><title>${bytes}`),
  ).toContain(text);
  expect(decode(`<?xml version="1.0" encoding="${label}"?><html><title>${bytes}`)).toContain(text);
});

it("a byte-order mark comes before the header, and the header before the page", () => {
  expect(decode("\xef\xbb\xbfB\xc3\xbccher", "windows-1251")).toBe("Bücher");
  expect(decode('<meta charset="utf-8">B\xfccher', "latin1")).toContain("Bücher");
});

it("a page that declares nothing, or only in a comment, is UTF-8", () => {
  expect(decode('<!-- <meta charset="koi8-r"> -->B\xc3\xbccher')).toContain("Bücher");
});

it("a whole Content-Type serves as well as its charset", () => {
  expect(decode("caf\xe9", 'text/html; charset="ISO-8859-1"')).toBe("café");
  expect(decode("<meta charset=latin1>caf\xe9", "text/html")).toContain("café");
});

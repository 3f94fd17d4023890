import { expect, test } from "vitest";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { readPage } from "../../../lib/core/pageparse/read-page.ts";
import { savedDom } from "../../../lib/core/pageparse/saved-dom.ts";

test.each([
  ["Microsoft Word - Document1", ""],
  ["Untitled Document", ""],
  ["PowerPoint Presentation", ""],
  ["Unbenanntes Dokument", ""],
  ["IMG_2041.JPG", ""],
  ["Microsoft Word - keeping_bees.docx", "keeping bees"],
  ["Microsoft Word tips", "Microsoft Word tips"],
  ["Slide guitar", "Slide guitar"],
  ["Node.js", "Node.js"],
])("the title '%s' says '%s'", (title, own) => {
  expect(pageOfEntry({ title }).title).toBe(own);
});

test.each([
  ["https://a.example/files/Sourdough%20starter-guide.pdf?v=2#page=3", "Sourdough starter guide"],
  ["C:\\Users\\ann\\KeepingBees.docx", "Keeping Bees"],
  ["https://a.example/100%-rye.pdf", "100% rye"],
  ["https://a.example/scan0001.pdf", ""],
  ["https://a.example/chess.html", ""],
])("an untitled file at %s goes by '%s'", (url, name) => {
  expect(pageOfEntry({ url, title: "Microsoft Word - Document1" }).title).toBe(name);
});

test("a page's default title and description give way to its own", () => {
  const page = readPage(
    savedDom(`<title>React App</title><meta property="og:title" content="Chess clock">
      <meta name="description" content="Web site created using create-react-app">`),
  );
  expect(page).toMatchObject({ title: "Chess clock", description: "" });
});

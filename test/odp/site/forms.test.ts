import { expect, test } from "vitest";
import { BLANK_DRAFT, withText } from "../../../lib/browser/features/assistant/draft.ts";
import { siteNameOf } from "../../../lib/odp/editing/site-name.ts";
import { styleHints } from "../../../lib/odp/editing/style-guide.ts";
import { categoryOfForm, findFields, formAt, publicFormAddress } from "../../../lib/odp/site/forms.ts";

test.each([
  ["https://curlie.org/public/suggest?t=1&cat=Top/Arts/Music/", "public", "Arts/Music"],
  [
    "https://www.curlie.org/de/public/suggest?cat=World/Deutsch/B%C3%BCcher",
    "public",
    "World/Deutsch/Bücher",
  ],
  ["http://dmoz.org/cgi-bin/add.cgi?where=Computers/Languages/C++", "public", "Computers/Languages/C++"],
  ["https://curlie.org/editors/editunrev/editurl?cat=Games%2FDice", "editor", "Games/Dice"],
  ["https://curlie.org/editors/editurl/edit", "editor", ""],
])("%s is a form of the kind %s for '%s'", (address, kind, category) => {
  expect([formAt(address)?.kind, categoryOfForm(address)]).toEqual([kind, category]);
});

test.each([
  "https://curlie.org/en/Arts",
  "https://curlie.org.example/public/suggest",
  "about:blank",
  "curlie.org/x",
  "",
])("'%s' is no form", (address) => expect(formAt(address)).toBeUndefined());

test.each(["Computers/Languages/C++", "Computers/Languages/C#", "Arts/R&B", "World/Español/100%"])(
  "%s survives in a form's address",
  (path) => {
    expect(categoryOfForm(publicFormAddress(path))).toBe(path);
    expect(categoryOfForm(publicFormAddress(path, "http://dmoz.org/cgi-bin/add.cgi?where=Arts"))).toBe(path);
  },
);

function namesByRole(...controls: [name: string, type: string, label?: string][]) {
  const fields = findFields(controls.map(([name, type, label = ""]) => ({ name, type, label })));
  return Object.fromEntries(Object.entries(fields).map(([role, { name }]) => [role, name]));
}

test("a field to type in wins over a hidden old value, and a list of categories is no destination", () => {
  expect(
    namesByRole(
      ["url", "hidden"],
      ["NewURL", "text"],
      ["desc", "textarea"],
      ["newcat", "select-one"],
      ["cat", "hidden"],
    ),
  ).toEqual({ url: "NewURL", description: "desc", category: "cat" });
});

test("labels find the fields whose names are unknown, but never a password", () => {
  expect(
    namesByRole(
      ["a", "text", "E-mail address"],
      ["b", "url", "Address"],
      ["c", "textarea", "Description of the website"],
      ["title", "password", "Title"],
    ),
  ).toEqual({ email: "a", url: "b", description: "c" });
});

test.each([
  [{ description: "The best and cheapest boats." }, "Leave out promotional words: “best”, “cheapest”."],
  [{ description: "We sell our boats." }, "Write in the third person: “We”, “our”."],
  [{ description: "Boats for hire!" }, "Leave out exclamation marks: “!”."],
  [{ description: "Boats with FREE fuel." }, "Do not use capitals for emphasis: “FREE”."],
  [{ description: "AUTHENTIC boats for UNESCO." }, "Do not use capitals for emphasis: “AUTHENTIC”."],
  [{ title: "Blue Boats", description: "At Blue Boats, hire is by the hour." }, "Do not repeat the title."],
  [{ title: "Welcome to Blue Boats" }, "Give only the site's name: “Welcome to”."],
  [{ title: "x".repeat(101) }, "Keep to 100 characters; this has 101."],
  [{ description: "boat ".repeat(31) }, "Keep to 30 words; this has 31."],
])("%j gets the hint: %s", (entry, advice) => {
  expect(styleHints(entry).map((hint) => hint.advice)).toEqual([advice]);
});

test.each([
  { title: "Best Western", description: "Hotels in the US, best known for motels." },
  { title: "Chess", description: "Rules of chess from World War I to the NASA era." },
  { description: "Parish of Our Lady; events leading to its founding." },
  {},
])("%j gets no hint", (entry) => expect(styleHints(entry)).toEqual([]));

test.each([
  ["https://blueboats.example/", "Hire by the hour | Blue Boats", "", "Blue Boats"],
  ["https://bb.example/", "Home - Welcome to Blue Boats - Hire by the hour", "", "Blue Boats"],
  ["https://bb.example/prices", "Prices – Blue Boats", "", "Blue Boats"],
  ["https://bb.example/", "Prices", "Blue Boats", "Blue Boats"],
  ["https://www.bb.example/", "", "", "bb.example"],
])("the site at %s titled '%s' is named rightly", (url, title, declared, name) => {
  expect(siteNameOf(url, title, declared)).toBe(name);
});

test("selected text becomes the URL or adds to the description, unless the form has it already", () => {
  const draft = { ...BLANK_DRAFT, title: "Blue Boats", description: "Hire by\nthe hour." };
  expect(withText(draft, " www.bb.example ").url).toBe("www.bb.example");
  expect(withText(BLANK_DRAFT, "Canoes.\n").description).toBe("Canoes.");
  expect(withText(draft, "Boats")).toEqual(draft);
  expect(withText(draft, "by the hour")).toEqual(draft);
});

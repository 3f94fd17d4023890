import { expect, test } from "vitest";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { classify } from "../../../lib/odp/report/report.ts";

const index = await loadIndex();
const answerFor = async (title, url?) => (await classify(index, { title, url })).answer;

test.each([
  "Python",
  "Java",
  "Eclipse",
  "Nexora Solutions",
  "Microsoft Word - Document1",
  "Lorem ipsum dolor sit amet",
  "Your title goes here",
  "Coming soon",
  "Sign in",
  "Oops!",
  "Seite nicht gefunden",
])("'%s' is too little for an answer", async (title) => {
  expect(await answerFor(title)).toBeNull();
});

test.each([
  ["Volleyball", /^Sports/],
  ["Astronomy", /^Science/],
  ["Python tutorial", /^Computers/],
  ["Chess openings", /^Games/],
])("'%s' is enough", async (title, branch) => {
  expect(await answerFor(title)).toMatch(branch);
});

test("an untitled file goes by its name", async () => {
  const url = "https://files.example/volleyball-drills.pdf";
  expect(await answerFor("Microsoft Word - Document1", url)).toMatch(/^Sports/);
});

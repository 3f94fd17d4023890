import { expect, test } from "vitest";
import { pipeToClew, tableOf } from "../support/command.ts";

const LINKS = "url,title\nhttps://a.example/,Рецепты домашней выпечки и хлеба\n";
const filed = (...args) => tableOf(pipeToClew(["classify", "--export", "csv", ...args], LINKS))[0].category;

test("a link in another language is filed by its topic, unless the directory's way is asked for", () => {
  expect(filed()).toMatch(/^Home\/Cooking/);
  expect(filed("--by-language")).toMatch(/^World\/Russian/);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { pageOfEntry } from "../../lib/core/pageparse/entry.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { examplesIn } from "../../training/examples.ts";
import { forksOf } from "../../training/forks.ts";
import { labelLinks } from "../../training/links.ts";
import { scratchFolder } from "../support/building.ts";

test("a held-out site is no example, and a site's entry and page serve no two purposes", async () => {
  const folder = scratchFolder();
  const keys = Array.from({ length: 200 }, (_, site) => `site${site}.example`);
  const rows = (more) =>
    keys
      .map((key) => JSON.stringify({ url: `http://www.${key}/`, categories: ["Games/Go"], ...more }))
      .join("\n");
  writeFileSync(join(folder, "sites.jsonl.gz"), gzipSync(rows({ title: "Joseki" })));
  writeFileSync(join(folder, "pages.jsonl.gz"), gzipSync(rows({ html: "<h1>Tesuji</h1>" })));
  writeFileSync(join(folder, "descriptions.tsv.gz"), gzipSync("Games/Go\tstones\taligned\n"));
  const splits = new Map();
  for await (const { key, split } of examplesIn(folder, new Set([keys[0]]), 1)) {
    if (key) splits.set(key, new Set(splits.get(key)).add(split));
  }
  expect([...splits.keys()]).toEqual(keys.slice(1));
  expect(new Set([...splits.values()].map((each) => [...each].join()))).toEqual(
    new Set(["vectors", "ranker", "calibration"]),
  );
});

test("links are labelled by their targets' listings, but not by those of held-out sites", async () => {
  const urls = ["listed", "held", "unlisted"].map((name) => `http://${name}.example/`);
  const html = `<ul>${urls.map((url) => `<li><a href="${url}">A club for go</a></li>`).join("")}</ul>`;
  async function* rows() {
    for (const url of urls.slice(0, 2)) yield { url, category: "Games/Go" };
  }
  const source = { date: "", excluded: new Set(["held.example"]), rows };
  const [{ links, truth }] = await labelLinks([{ saved: { url: "http://a.example/", html } }], source);
  expect(links).toHaveLength(3);
  expect([...truth]).toEqual([[urls[0], ["Games/Go"]]]);
});

test("the ranker learns from each fork on the way, and from the top-level one at the stage that serves it", async () => {
  const index = await loadIndex();
  const page = pageOfEntry({ description: "Chess openings, gambits and endgames for the club player." });
  const forks = [...forksOf(index, [{ kind: "site", categories: ["Games/Board_Games/Abstract"], page }])];
  const steps = forks.map(({ stage, candidates, right }) => {
    const { to } = candidates[right.indexOf(true)];
    return `${stage} ${typeof to === "number" ? index.tree.nameOf(to) : to}`;
  });
  expect(steps.slice(0, 4)).toEqual([
    "levelTwo Board_Games",
    "deeper Abstract",
    "deeper here",
    "levelTwo Board_Games",
  ]);
});

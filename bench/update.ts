import { once } from "node:events";
import { createReadStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual, parseArgs } from "node:util";
import type { Manifest } from "../lib/core/index/manifest.ts";
import { DEFAULT_CORPUS } from "../lib/node/eval/dev-sets.ts";
import { indexFilesIn } from "../lib/node/files/index-folder.ts";
import { DOWNLOAD_URL } from "../lib/odp/site/download.ts";
import { loadedManifest, MIRROR, outcomeIn, pressUpdate } from "../test/support/curlie-download.ts";
import { packCurlie } from "../test/support/dumps.ts";
import { startSettled } from "./support/browser.ts";
import { costOfBuild } from "./support/cost.ts";
import { readCorpus, writeCurlieLike } from "./support/curlie-like.ts";
import { browserMemory } from "./support/memory.ts";

// "Update from Curlie" in Chromium, from the click until the new index is in use, with the archive on a local server.
// The peer is `clew build` on the same archive. Needs Linux and GNU time.
const { values: flags } = parseArgs({
  options: {
    /** An archive to use. Without it, one of Curlie's size is generated from the corpus. */
    archive: { type: "string" },
    corpus: { type: "string", default: DEFAULT_CORPUS },
    /** Divide the generated archive by this, for a quick look. */
    shrink: { type: "string", default: "1" },
  },
});
const SAMPLE_EVERY_MS = 500;

const scratch = mkdtempSync(join(tmpdir(), "clew-"));
const gigabytes = (bytes: number): number => Number((bytes / 1e9).toFixed(2));

async function updateInChromium(archive: string) {
  const server = createServer((_, response) =>
    createReadStream(archive).pipe(response.writeHead(200, { "content-length": statSync(archive).size })),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const clew = await startSettled({
    loopbackNames: [MIRROR],
    grant: ["*://curlie.org/*", `*://${MIRROR}/*`],
  });
  try {
    clew.web.letThrough(port);
    clew.web.serve(DOWNLOAD_URL, { status: 302, headers: { location: `http://${MIRROR}:${port}/` } });
    const tab = await clew.open("index");
    const idle = await browserMemory(clew);
    const stages = new Map<string, number>();
    let most = idle.all;
    const startedAt = performance.now();
    await pressUpdate(tab);
    for (let last = startedAt; !(await tab.$("[role=status] p")); last = performance.now()) {
      const stage = await tab.$$eval(".update-progress :is(strong, .pace :first-child)", (parts) =>
        parts.map(({ textContent }) => textContent).filter((text) => text && !text.endsWith("MB")),
      );
      most = Math.max(most, (await browserMemory(clew)).all);
      await sleep(SAMPLE_EVERY_MS);
      stages.set(stage.join(". "), (stages.get(stage.join(". ")) ?? 0) + performance.now() - last);
    }
    const seconds = Number(((performance.now() - startedAt) / 1000).toFixed(1));
    const outcome = await outcomeIn(tab);
    if (await tab.$("[role=status] .error")) throw new Error(outcome);
    for (const [stage, ms] of stages)
      if (stage) console.log(`${(ms / 1000).toFixed(0).padStart(5)} s  ${stage}`);
    console.log(
      `Private memory of all Chromium's processes rose from ${gigabytes(idle.all)} to ${gigabytes(most)} GB.`,
    );
    const cost = { seconds, "peak GB": gigabytes((await browserMemory(clew)).extensionPeak) };
    return { cost, manifest: (await loadedManifest(tab)) as Manifest };
  } finally {
    await clew.close();
    server.close();
  }
}

try {
  const archive = flags.archive
    ? resolve(flags.archive)
    : packCurlie(writeCurlieLike(scratch, await readCorpus(flags.corpus), Number(flags.shrink)));
  const chromium = await updateInChromium(archive);
  const command = costOfBuild(archive, join(scratch, "index"));
  const { manifest } = await indexFilesIn(join(scratch, "index"));

  const count = (number: number): string => number.toLocaleString("en");
  console.log(`${count(manifest.listings)} listings in ${count(manifest.categories)} categories:`);
  console.table({ "the extension's process": chromium.cost, "clew build": command }, ["seconds", "peak GB"]);
  const ratio = (name: "seconds" | "peak GB"): string => (chromium.cost[name] / command[name]).toFixed(2);
  console.log(`Chromium takes ${ratio("seconds")} × the time and ${ratio("peak GB")} × the memory.`);
  console.log("The aim is 600 s and 1.5 GB at Curlie's size.");
  const differing = Object.keys(manifest.sections).filter(
    (name) => !isDeepStrictEqual(manifest.sections[name], chromium.manifest.sections[name]),
  );
  console.log(
    differing.length > 0 ? `These sections differ: ${differing.join(", ")}.` : "The bytes are the same.",
  );
} finally {
  rmSync(scratch, { recursive: true });
}

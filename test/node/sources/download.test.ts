import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";
import { indexFilesIn } from "../../../lib/node/files/index-folder.ts";
import { download } from "../../../lib/node/sources/download.ts";
import { openSources } from "../../../lib/node/sources/open-source.ts";
import { buildFrom, curlieFolder, scratchFolder } from "../../support/building.ts";
import { runClew } from "../../support/command.ts";
import { packCurlie } from "../../support/dumps.ts";

async function serve(handler, host = "127.0.0.1") {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://${host}:${server.address().port}`;
}

test("clew build follows an address to a second host, fetches once, and builds what the file gives", async () => {
  const archive = packCurlie(curlieFolder());
  const send = vi.fn((_, response) => response.end(readFileSync(archive)));
  const second = await serve(send, "localhost");
  const first = await serve((_, response) => response.writeHead(302, { location: `${second}/all` }).end());
  const out = join(scratchFolder(), "index");
  const built = await runClew("build", `${first}/directory-dl`, "--out", out, "--threads", "1");
  expect(built).toMatchObject({ status: 0, stderr: expect.stringContaining("Downloaded") });
  expect((await indexFilesIn(out)).manifest).toEqual((await buildFrom([archive])).manifest);
  expect(send).toHaveBeenCalledOnce();
});

test("progress is told, and no temporary file can be left at any time", async () => {
  const address = await serve((_, response) => response.end(Buffer.alloc(300_000)));
  const folder = scratchFolder();
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const seen = [];
  const { size } = await download(address, (bytes, total) =>
    seen.push([bytes, total, ...readdirSync(folder)]),
  );
  expect(size).toBe(300_000);
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.at(-1)).toEqual([300_000, 300_000]);

  vi.stubEnv("TMPDIR", join(folder, "gone"));
  await expect(download(address)).rejects.toThrow(/Cannot write to .*gone/);
});

test.each([
  [/answered 404 Not Found/, (_, response) => response.writeHead(404).end()],
  [/it is a web page, not an archive/, (_, response) => response.end("<html>Checking your browser")],
  [/redirect count exceeded/, (_, response) => response.writeHead(302, { location: "/" }).end()],
  [
    /the connection broke off/,
    (_, response) =>
      response.writeHead(200, { "content-length": 99 }).write("half", () => response.destroy()),
  ],
])("a failed download names its cause: %s", async (cause, handler) => {
  await expect(openSources([await serve(handler)], new ReadLog(), download)).rejects.toThrow(cause);
});

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CREDIT } from "../../lib/odp/site/credit.ts";

const profile = mkdtempSync(join(tmpdir(), "clew-"));
afterAll(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));

const start = (env = {}) =>
  spawnSync(process.execPath, ["scripts/start.mjs"], {
    encoding: "utf8",
    env: { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", CLEW_PROFILE: profile, ...env },
  });

test.runIf(process.platform === "linux")(
  "with no display, `npm start` prints the popup, and does so again from the profile that it kept",
  { timeout: 600_000 },
  () => {
    for (const run of ["first", "second"]) {
      const { status, stdout, stderr } = start();
      expect(status, `${run} run: ${stderr}`).toBe(0);
      expect(stdout.match(/^<?\d+% .+/gm)).toHaveLength(4);
      expect(stdout).toMatch(/^\d+% .*Bee/m);
      expect(stdout).toContain(CREDIT);
      expect(existsSync(join(profile, "Default"))).toBe(true);
    }
  },
);

test("when no browser starts, `npm start` gives the cause and the steps by hand", () => {
  const { status, stderr } = start({ CHROME_PATH: join(profile, "no-such-browser") });
  expect(status).toBe(1);
  expect(stderr).toMatch(/no-such-browser.*Load unpacked/s);
});

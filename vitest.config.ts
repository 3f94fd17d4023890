import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "test/**/*.e2e.test.ts";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    projects: [
      { extends: true, test: { name: "node", include: ["test/**/*.test.ts"], exclude: [BROWSER_TESTS] } },
      {
        extends: true,
        // One file at a time: they share one build of the extension, and a browser fills two cores.
        test: { name: "browser", include: [BROWSER_TESTS], maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
    ],
  },
});

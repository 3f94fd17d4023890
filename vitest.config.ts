import { defineConfig } from "vitest/config";

const BROWSER_TESTS = "test/**/*.e2e.test.ts";
const LIMITS = {
  testTimeout: 120_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 30_000, interval: 100 } },
};

export default defineConfig({
  test: {
    // The default leaves one core free, but a test in a browser spends much of its time waiting.
    maxWorkers: "100%",
    globalSetup: "test/support/compile-command.ts",
    projects: [
      { test: { ...LIMITS, name: "node", include: ["test/**/*.test.ts"], exclude: [BROWSER_TESTS] } },
      {
        test: {
          ...LIMITS,
          name: "browser",
          include: [BROWSER_TESTS],
          globalSetup: "test/support/build-extension.ts",
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});

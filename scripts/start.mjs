import { importScript, providePackages } from "./packages.mjs";

const BY_HAND = `To install Clew by hand:
  1. Run "npm ci" and "npm run build".
  2. In Chrome or Chromium, open chrome://extensions and turn on "Developer mode".
  3. Press "Load unpacked" and choose the folder .output/chrome-mv3.`;

try {
  providePackages();
  await (await importScript("show-sample.ts")).showSample();
} catch (error) {
  console.error(`Clew could not be started. ${error.message}\n\n${BY_HAND}`);
  process.exit(1);
}

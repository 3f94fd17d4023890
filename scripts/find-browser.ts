import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import * as browsers from "@puppeteer/browsers";
import { packageRoot } from "../lib/node/files/package-root.ts";

const DOWNLOADS = join(packageRoot(), ".browser");

const CHROMIUM_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const CHROMIUM_PLACES = [
  "/opt/google/chrome/chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...inWindowsFolders("Google/Chrome/Application/chrome.exe"),
];
const FIREFOX_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  ...inWindowsFolders("Mozilla Firefox/firefox.exe"),
];

export function findFirefox(): string | undefined {
  return process.env.FIREFOX_PATH || find(["firefox-esr", "firefox"], FIREFOX_PLACES);
}

/** Chromium or Chrome: the one that `CHROME_PATH` names, one on this computer, or one downloaded earlier. */
function findChromium(): string | undefined {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const downloaded = new browsers.Cache(DOWNLOADS).getInstalledBrowsers();
  return find(CHROMIUM_COMMANDS, [...CHROMIUM_PLACES, ...downloaded.map((each) => each.executablePath)]);
}

/** Finds a browser or else installs one. The error names each way that failed. */
export async function provideChromium(): Promise<string> {
  const causes: string[] = [];
  for (const install of [downloadChrome, installDebianChromium]) {
    if (findChromium()) break;
    await install().catch((error: Error) => causes.push(`  ${error.message.split("\n")[0]}`));
  }
  const found = findChromium();
  if (found) return found;
  throw new Error(
    `No Chromium or Chrome was found, and none could be installed:\n${causes.join("\n")}\n` +
      "Install one, or name it in CHROME_PATH.",
  );
}

async function downloadChrome(): Promise<void> {
  console.error("No Chromium or Chrome was found. Downloading Chrome for Testing…");
  const browser = browsers.Browser.CHROME;
  const platform = browsers.detectBrowserPlatform();
  if (!platform) throw new Error("Chrome for Testing is not made for this system.");
  const buildId = await browsers.resolveBuildId(browser, platform, "stable");
  const installDeps = canUseApt();
  await browsers.install({
    browser,
    buildId,
    installDeps,
    cacheDir: DOWNLOADS,
    downloadProgressCallback: "default",
  });
}

async function installDebianChromium(): Promise<void> {
  if (!canUseApt()) throw new Error("Installing Chromium with apt-get takes a Debian system and root.");
  console.error("The download failed. Installing Chromium with apt-get…");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const step of [["update"], ["install", "--yes", "--no-install-recommends", "chromium"]]) {
    execFileSync("apt-get", step, { env, stdio: ["ignore", process.stderr, process.stderr] });
  }
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

function canUseApt(): boolean {
  return isRoot() && find(["apt-get"], []) !== undefined;
}

function find(commands: string[], places: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...places].find((file) => existsSync(file));
}

function inWindowsFolders(file: string): string[] {
  const { PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32, LOCALAPPDATA } = process.env;
  return [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) => (folder ? join(folder, file) : []));
}

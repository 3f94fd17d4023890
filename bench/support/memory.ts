import { readFileSync } from "node:fs";
import type { ChromiumSession } from "../../test/support/chromium.ts";

/** The private memory of the extension's process in MB, array buffers included. Linux only. */
export async function extensionMegabytes({ browser }: ChromiumSession): Promise<number> {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const sizes = processInfo
    .filter(({ id }) => procFile(id, "cmdline").includes("--extension-process"))
    .map(({ id }) => Number(/RssAnon:\s+(\d+)/.exec(procFile(id, "status"))?.[1]) / 1024);
  return sizes.length > 0 ? Math.max(...sizes) : Number.NaN;
}

/** In bytes: the most that the extension's process has ever held, as GNU time counts it, and all processes' private memory now. */
export async function browserMemory({
  browser,
}: ChromiumSession): Promise<{ extensionPeak: number; all: number }> {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const bytesOf = (pid: number, field: string): number =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(procFile(pid, "status"))?.[1] ?? 0) * 1024;
  const own = processInfo.filter(({ id }) => procFile(id, "cmdline").includes("--extension-process"));
  return {
    extensionPeak: Math.max(...own.map(({ id }) => bytesOf(id, "VmHWM"))),
    all: processInfo.reduce((sum, { id }) => sum + bytesOf(id, "RssAnon"), 0),
  };
}

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    // The process has ended, or this is not Linux.
    return "";
  }
}

import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_SETTINGS } from "../lib/node/crawl/settings.ts";
import { numberFrom, wholeNumberFrom } from "./options.ts";
import { warn } from "./output.ts";

/** What a shell reports for a command that Ctrl+C ended. */
const INTERRUPTED = 130;

export const REFUSAL_ADVICE =
  "Private and loopback addresses are fetched only with --allow-private or --allow-host";

/** The options of every command that fetches pages. */
export function crawlOptions(): Option[] {
  const { delay, timeout, maxBytes, concurrency, userAgent } = DEFAULT_SETTINGS;
  const addHost = (host: string, others: string[] = []): string[] => [...others, host.toLowerCase()];
  return [
    new Option("--delay <seconds>", "the rest between two requests to a host")
      .argParser(numberFrom(0, 3600))
      .default(delay),
    new Option("--timeout <seconds>", "the most that a request may take")
      .argParser(numberFrom(0.1, 3600))
      .default(timeout),
    new Option("--max-bytes <n>", "keep only this much of a page")
      .argParser(wholeNumberFrom(1000, 15_000_000))
      .default(maxBytes),
    new Option("--concurrency <n>", "how many sites to visit at once")
      .argParser(wholeNumberFrom(1, 1000))
      .default(concurrency),
    new Option("--user-agent <text>", "how to name the crawler to sites")
      .argParser(parseUserAgent)
      .default(userAgent),
    new Option("--retry", "visit again the sites that were dead, unchecked or refused"),
    new Option("--allow-private", "fetch private and loopback addresses too"),
    new Option(
      "--allow-host <host[:port]>",
      "fetch this host even if it is private (may be repeated)",
    ).argParser(addHost),
  ];
}

export function stopOnInterrupt(bar: { stop(): void }): void {
  process.once("SIGINT", () => {
    bar.stop();
    warn("Stopped. The same command goes on from here.");
    process.exit(INTERRUPTED);
  });
}

function parseUserAgent(text: string): string {
  if (/^[ -~\xa0-\xff]+$/.test(text) && text.trim()) return text;
  throw new InvalidArgumentError("It must be one line of Latin letters, digits and signs.");
}

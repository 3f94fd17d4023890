import { Option } from "commander";

/** Every command that reads an index takes this. */
export function indexOption(): Option {
  return new Option(
    "--index <dir>",
    "an index that `clew build` wrote (default: the one that comes with Clew)",
  );
}

/** The end of a command's `--help`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}

import { InvalidArgumentError, Option } from "commander";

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

type NumberParser = (text: string) => number;

/** Parses an option's number, and refuses one outside the range. */
export function numberFrom(
  least: number,
  most = Infinity,
  kind: "number" | "whole number" = "number",
): NumberParser {
  const isOfKind = kind === "number" ? Number.isFinite : Number.isInteger;
  return (text) => {
    const number = Number(text);
    if (text.trim() !== "" && isOfKind(number) && number >= least && number <= most) return number;
    const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a ${kind} ${range}.`);
  };
}

export const wholeNumberFrom = (least: number, most?: number): NumberParser =>
  numberFrom(least, most, "whole number");

import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { InvalidArgumentError, Option } from "commander";

/** Every command that reads an index takes this. */
export function indexOption(): Option {
  return new Option(
    "--index <dir>",
    "an index that `clew build` wrote (default: the one that comes with Clew)",
  );
}

/** Every command that reads pages takes this. */
export function encodingOption(): Option {
  return new Option(
    "--encoding <name>",
    "the input's encoding, such as gbk or windows-1251 (default: what a page declares, or else UTF-8)",
  ).argParser((label) => {
    const name = normalizeEncoding(label);
    // The standard gives this name to the encodings that it refuses to decode.
    if (name && name !== "replacement") return name;
    throw new InvalidArgumentError(
      "Name an encoding that browsers read, such as gbk, shift_jis or windows-1251.",
    );
  });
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

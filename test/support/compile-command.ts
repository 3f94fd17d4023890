import { dirname } from "node:path";
import { buildCommand } from "../../scripts/build-command.ts";
import { CLEW } from "./command.ts";

/** Vitest runs this first. Tests start the command many times, and from source each start takes a second more. */
export default function compileCommand(): Promise<void> {
  return buildCommand(dirname(CLEW));
}

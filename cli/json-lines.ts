import { isUtf8 } from "node:buffer";
import * as v from "valibot";
import { type LineBatch, LineCutter } from "../lib/build/sources/lines.ts";
import { printJson } from "./output.ts";
import { nameOfInput, utf8Of } from "./streams.ts";

/**
 * Writes a line of JSON for each line of a file, or of standard input for "-", in order and as soon as it is read.
 * A line that cannot be read or answered gives `{id, error}` and exit status 1. Blank lines give nothing.
 */
export async function answerLines<Input>(
  file: string,
  schema: v.GenericSchema<unknown, Input>,
  answer: (input: Input) => Promise<object>,
  encoding?: string,
): Promise<void> {
  for await (const [number, bytes] of numberedLines(file, encoding)) {
    const line = bytes.toString().trim();
    if (!line) continue;
    let id: unknown = null;
    try {
      const object = parseObject(line);
      id = object.id ?? null;
      if (!isUtf8(bytes))
        throw new Error("this is not UTF-8 text. Save the file as UTF-8, or give --encoding.");
      if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
        throw new Error('"id" is too long a number to be kept exactly. Write it as a string.');
      }
      await printJson({ id, ...(await answer(check(schema, object))) });
    } catch (error) {
      process.exitCode = 1;
      await printJson({ id, error: `Line ${number}: ${(error as Error).message}` });
    }
  }
}

/** A line is cut with a character for each byte, and decoded only then: pages often hold U+FFFD, which would hide a bad byte. */
async function* numberedLines(
  file: string,
  encoding?: string,
): AsyncIterable<[number: number, bytes: Buffer]> {
  const cutter = new LineCutter(nameOfInput(file));
  const numbered = ({ first, lines }: LineBatch): [number, Buffer][] =>
    lines.map((line, place) => [first + place, Buffer.from(line, "latin1")]);
  for await (const bytes of utf8Of(file, encoding)) {
    yield* numbered(cutter.push(Buffer.from(Buffer.from(bytes).toString("latin1"))));
  }
  yield* numbered(cutter.end());
}

function parseObject(line: string): { id?: unknown } {
  if (line.includes("\0")) throw new Error("this is not UTF-8 text. Save the file as UTF-8, not UTF-16.");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  if (!json.success) throw new Error(`each line must be one whole JSON object. ${json.issues[0].message}`);
  const { output } = json;
  if (typeof output === "object" && output !== null && !Array.isArray(output)) return output;
  throw new Error('each line must be one JSON object, such as {"id": "a", "url": "example.org"}.');
}

function check<Input>(schema: v.GenericSchema<unknown, Input>, object: unknown): Input {
  const result = v.safeParse(schema, object, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = v.getDotPath(issue);
  if (key === null || issue.kind !== "schema") throw new Error(issue.message);
  throw new Error(
    issue.input === undefined ? `"${key}" is missing.` : `"${key}" must be a ${issue.expected}.`,
  );
}

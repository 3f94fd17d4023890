import { statSync } from "node:fs";
import { isoDayOf, type Source, type SourceRow } from "../../build/source.ts";
import { textOfDescription } from "../../build/sources/category-description.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { BadRow, checkedPath, checkedUrl } from "../../build/sources/records.ts";
import { bytesOf, sizeOf } from "../files/bytes.ts";
import { type Element, elementParser, rawElementsOf } from "./rdf-elements.ts";

const HEAD_BYTES = 4096;

/** DMOZ's `content.rdf.u8` or `structure.rdf.u8`. */
export async function openRdf(file: string, log: ReadLog): Promise<Source> {
  let head = "";
  for await (const bytes of bytesOf(file)) {
    head += bytes.toString("utf8", 0, HEAD_BYTES);
    if (head.length >= HEAD_BYTES) break;
  }
  if (!/<RDF[\s>]/.test(head)) throw new Error(`${file} is not a DMOZ dump: it does not start with <RDF>.`);
  log.expect(sizeOf(file));
  return {
    date: /Generated at (\d{4}-\d\d-\d\d)/.exec(head)?.[1] ?? isoDayOf(statSync(file).mtime),
    rows: () => rdfRows(file, log),
  };
}

async function* rdfRows(file: string, log: ReadLog): AsyncIterable<SourceRow> {
  const parse = elementParser();
  let topic: SourceRow | undefined;
  for await (const elements of rawElementsOf(file, log)) {
    for (const { line, name, xml } of elements) {
      try {
        if (name === "ExternalPage") yield listingOf(parse(xml), topic?.category);
        if (name !== "Topic") continue;
        // If this topic is bad, its pages must not fall to the one before.
        topic = undefined;
        topic = topicOf(parse(xml));
        yield topic;
      } catch (error) {
        if (!(error instanceof BadRow)) throw error;
        log.report(`${file}:${line}`, `skipped <${name}>: ${error.cause}`);
      }
    }
  }
}

function topicOf({ attributes, texts }: Element): SourceRow {
  if (attributes["r:id"] === undefined) throw new BadRow("it has no r:id");
  const category = checkedPath(attributes["r:id"]);
  return { category, description: textOfDescription(texts.get("d:Description") ?? "", category) };
}

/** Old dumps have no `<topic>`. There a page belongs to the `<Topic>` before it. */
function listingOf({ attributes, texts }: Element, lastTopic: string | undefined): SourceRow {
  const topic = texts.get("topic");
  const category = topic ? checkedPath(topic) : lastTopic;
  if (category === undefined) throw new BadRow("it has no topic");
  const url = checkedUrl(attributes.about ?? "");
  return { category, url, title: texts.get("d:Title"), description: texts.get("d:Description") };
}

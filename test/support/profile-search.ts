import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import snappy from "snappyjs";
import type { Session } from "./session.ts";

/** The files of the browser's profile that hold a word, in any of the ways in which a browser writes text. */
export function filesHolding(session: Session, ...words: string[]): string[] {
  const profile = join(session.folder, "profile");
  const needles = words.flatMap(spellingsOf);
  return readdirSync(profile, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => contentsOf(file).some((bytes) => needles.some((needle) => bytes.includes(needle))))
    .map((file) => relative(profile, file));
}

function spellingsOf(word: string): Buffer[] {
  const utf16 = Buffer.from(word, "utf16le");
  const spellings = [Buffer.from(word), utf16, Buffer.from(utf16).swap16()];
  if (Buffer.from(word, "latin1").toString("latin1") !== word) return spellings;
  return [
    ...spellings,
    Buffer.from(word, "latin1"),
    // A key in LevelDB's LOG, and one in Firefox.
    Buffer.from([...word].join("\\x00")),
    Buffer.from([...Buffer.from(word, "latin1")].map((byte) => byte + 1)),
  ];
}

/** A file as it is, and whatever in it is compressed. */
function contentsOf(file: string): Buffer[] {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    // A running browser deletes files.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
  if (bytes.subarray(-8).equals(LEVELDB_TABLE_END)) return [bytes, ...blocksOf(bytes)];
  if (bytes.subarray(0, 3).equals(COMPRESSED_VALUE_START))
    return [bytes, snappy.uncompress(bytes.subarray(3))];
  return [bytes];
}

const COMPRESSED_VALUE_START = Buffer.from("ff1102", "hex");
const LEVELDB_TABLE_END = Buffer.from("57fb808b247547db", "hex");
const LEVELDB_FOOTER_BYTES = 48;

/** The footer of a LevelDB table points to its index, whose values point to the blocks of data. */
function blocksOf(table: Buffer): Buffer[] {
  const blockAt = (start: number, length: number): Buffer => {
    const block = table.subarray(start, start + length);
    return table[start + length] === 1 ? snappy.uncompress(block) : block;
  };
  const footer = new Varints(table.subarray(-LEVELDB_FOOTER_BYTES));
  const [, , start, length] = footer.take(4);
  const index = blockAt(start, length);
  const entriesEnd = index.length - 4 * (index.readUInt32LE(index.length - 4) + 1);
  const blocks = [index];
  for (const entries = new Varints(index); entries.at < entriesEnd; ) {
    const [, keyLength] = entries.take(3);
    entries.at += keyLength;
    const [start, length] = entries.take(2);
    blocks.push(blockAt(start, length));
  }
  return blocks;
}

class Varints {
  at = 0;
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  take(count: number): number[] {
    return Array.from({ length: count }, () => {
      for (let value = 0, scale = 1; ; scale *= 128) {
        const byte = this.bytes[this.at++];
        value += (byte & 127) * scale;
        if (!(byte & 128)) return value;
      }
    });
  }
}

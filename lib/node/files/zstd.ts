/** In bytes. zstd is unpacked in such steps, so that a reader can stop it in time however much it grows. */
const STEP = 512;
/** How a WARC file starts whose records are packed with a shared dictionary. */
const DICTIONARY_FRAME = Buffer.of(0x5d, 0x2a, 0x4d, 0x18);

/** Unpacks zstd as it comes. If it `mayBeCutOff`, the first part is enough. */
export async function* unzstd(
  packed: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  { mayBeCutOff = false } = {},
): AsyncIterable<Buffer> {
  const { Decompress } = await import("fzstd");
  const blocks: Buffer[] = [];
  const stream = new Decompress((block) => blocks.push(Buffer.from(block)));
  let isFirst = true;
  for await (const chunk of packed) {
    if (isFirst && DICTIONARY_FRAME.equals(chunk.subarray(0, DICTIONARY_FRAME.length))) {
      throw new Error("it is packed with a zstd dictionary, which Clew cannot use. Convert it to .warc.gz");
    }
    isFirst = false;
    for (let at = 0; at < chunk.length; at += STEP) {
      stream.push(chunk.subarray(at, at + STEP));
      yield* blocks.splice(0);
    }
  }
  if (mayBeCutOff) return;
  stream.push(new Uint8Array(), true);
  yield* blocks;
}

/**
 * A `DecompressionStream` that unpacks no more than its reader asks for. Node's own queues thousands of chunks at
 * either end, which is most of an archive. `explain` makes the error for bytes that do not unpack.
 */
export function gunzip(explain: (cause: unknown) => Error): TransformStream<Uint8Array, Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  let drained: Promise<void>;
  return new TransformStream({
    start(controller) {
      const output = new WritableStream({ write: (bytes) => controller.enqueue(bytes) });
      drained = readable.pipeTo(output).catch((cause) => controller.error(explain(cause)));
    },
    // A failure shows at both ends, and the readable one reports it.
    transform: (bytes) => writer.write(bytes as BufferSource).catch(() => drained),
    async flush() {
      await Promise.allSettled([writer.close(), drained]);
    },
  });
}

/**
 * A section is one file of named typed arrays, usable where they lie:
 *
 *     u32 header length | header: JSON [[name, type, length], …] | each array, starting at a multiple of 8
 *
 * Numbers are little-endian.
 */

const TYPES = { u8: Uint8Array, i8: Int8Array, u16: Uint16Array, u32: Uint32Array, f32: Float32Array };
type TypeName = keyof typeof TYPES;
type ArrayOf = { u8: Uint8Array; i8: Int8Array; u16: Uint16Array; u32: Uint32Array; f32: Float32Array };
export type Arrays = Record<string, ArrayOf[TypeName]>;
type Header = [name: string, type: TypeName, length: number][];

/** Whose section it is, for the messages. */
export type Owner = "index" | "model";

/** An index or a model that cannot be used. The message says why, in words for the user. */
export class IndexError extends Error {
  override name = "IndexError";
}

const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

export function packSection(arrays: Arrays): Uint8Array {
  const typeNames = Object.keys(TYPES) as TypeName[];
  const header = Object.entries(arrays).map(([name, array]) => [
    name,
    typeNames.find((type) => array instanceof TYPES[type]),
    array.length,
  ]);
  const headerBytes = new TextEncoder().encode(JSON.stringify(header));
  let offset = aligned(4 + headerBytes.length);
  const bytes = new Uint8Array(
    Object.values(arrays).reduce((end, array) => aligned(end + array.byteLength), offset),
  );
  new DataView(bytes.buffer).setUint32(0, headerBytes.length, true);
  bytes.set(headerBytes, 4);
  for (const array of Object.values(arrays)) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), offset);
    offset = aligned(offset + array.byteLength);
  }
  return bytes;
}

export class Section {
  readonly #arrays = new Map<string, ArrayOf[TypeName]>();
  readonly #title: string;

  constructor(name: string, stored: Uint8Array, owner: Owner = "index") {
    this.#title = `The ${owner}'s "${name}" section`;
    const bytes = stored.byteOffset % 8 === 0 ? stored : new Uint8Array(stored);
    try {
      const headerEnd = 4 + new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0, true);
      let offset = aligned(headerEnd);
      for (const [key, type, length] of JSON.parse(
        new TextDecoder().decode(bytes.subarray(4, headerEnd)),
      ) as Header) {
        const array = new TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length);
        this.#arrays.set(key, array);
        offset = aligned(offset + array.byteLength);
      }
      if (offset !== bytes.length) throw new RangeError("the arrays do not fill the section");
    } catch (cause) {
      throw new IndexError(`${this.#title} is damaged or cut off.`, { cause });
    }
  }

  has(key: string): boolean {
    return this.#arrays.has(key);
  }

  arrays(): Arrays {
    return Object.fromEntries(this.#arrays);
  }

  array<Type extends TypeName>(key: string, type: Type): ArrayOf[Type] {
    const array = this.#arrays.get(key);
    if (array instanceof TYPES[type]) return array as ArrayOf[Type];
    throw new IndexError(`${this.#title} is damaged: it lacks "${key}".`);
  }
}

type Numbers = Uint32Array | Float32Array | Float64Array;

const FIRST_LENGTH = 1024;

/** A typed array that grows. Millions of numbers take a fraction of the memory that objects would. */
export class GrowingArray<Values extends Numbers> {
  length = 0;
  #values: Values;
  readonly #Type: new (
    length: number,
  ) => Values;

  constructor(Type: new (length: number) => Values, start?: Values) {
    this.#Type = Type;
    this.#values = start ?? new Type(0);
    this.length = this.#values.length;
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new this.#Type(Math.max(FIRST_LENGTH, Math.ceil(this.length * 1.5)));
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length++] = value;
  }

  at(place: number): number {
    return this.#values[place];
  }

  increment(place: number): void {
    this.#values[place]++;
  }

  get values(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }
}

/** Counting sort: the places of the rows with key `k` are `order[starts[k]…starts[k + 1]]`, in their old order. */
export function groupByKey(keys: Uint32Array, keyCount: number): { starts: Uint32Array; order: Uint32Array } {
  const starts = new Uint32Array(keyCount + 1);
  for (const key of keys) starts[key + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const order = new Uint32Array(keys.length);
  keys.forEach((key, row) => {
    order[next[key]++] = row;
  });
  return { starts, order };
}

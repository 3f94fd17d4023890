/** Measured times in milliseconds, by the name of their case. */
export class Times {
  readonly #byName = new Map<string, number[]>();

  /** A case that could not be timed, such as a page that is turned away, is left out. */
  note(name: string, ...times: (number | undefined)[]): void {
    const known = this.#byName.get(name) ?? [];
    this.#byName.set(name, [...known, ...times.filter((time) => time !== undefined)]);
  }

  /** The time that this share of a case's runs do not exceed. */
  percentile(name: string, share: number): number {
    const sorted = (this.#byName.get(name) ?? []).toSorted((a, b) => a - b);
    return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)];
  }

  /** Of the medians. */
  ratio(name: string, peer: string): string {
    return (this.percentile(name, 0.5) / this.percentile(peer, 0.5)).toFixed(2);
  }

  print(): void {
    const rows = [...this.#byName].map(([name, { length }]) => {
      const at = (share: number): number => Math.round(this.percentile(name, share) * 10) / 10;
      return [name, { runs: length, "median ms": at(0.5), "95th ms": at(0.95), "worst ms": at(1) }];
    });
    console.table(Object.fromEntries(rows));
  }
}

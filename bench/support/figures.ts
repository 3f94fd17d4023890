/** The value that this share of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export function printTimes(timesByName: Record<string, number[]>): void {
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  const rows = Object.entries(timesByName).map(([name, times]) => [
    name,
    {
      runs: times.length,
      "median ms": tenths(percentile(times, 0.5)),
      "95th ms": tenths(percentile(times, 0.95)),
      "worst ms": tenths(percentile(times, 1)),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

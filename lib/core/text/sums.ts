export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

export function addWeight<Key>(table: Map<Key, number>, key: Key, weight: number): void {
  table.set(key, (table.get(key) ?? 0) + weight);
}

import type { Table } from "./measures.ts";

export async function evaluateCorrections(): Promise<Table[]> {
  return [];
}

import type { Table } from "./measures.ts";

export async function evaluateLinks(): Promise<Table[]> {
  return [];
}

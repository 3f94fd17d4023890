import type { Table } from "./measures.ts";

export async function evaluatePaper(): Promise<Table[]> {
  return [];
}

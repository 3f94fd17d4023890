import type { Table } from "./measures.ts";

export async function evaluateEditing(): Promise<Table[]> {
  return [];
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ColumnPreview, columnName, ROLE_NAMES } from "../../views/column-preview.tsx";
import type { Input } from "./queue.ts";
import { ENTRY_ROLES, otherColumns } from "./table-entries.ts";

/** How the last list's columns were understood, in a line that opens into the preview. */
export function Columns({ input, onChange }: { input: Input; onChange(input: Input): void }): JSX.Element {
  const { table } = input;
  const others = useMemo(() => otherColumns(table), [table]);
  const used = table.columns.flatMap((column, place) =>
    ENTRY_ROLES.includes(column.role) ? { role: column.role, name: columnName(column, place) } : [],
  );
  const has = (wanted: string): boolean => used.some(({ role }) => role === wanted);
  // A text that was not found may lie in one of the others. Later changes are the user's, who sees them.
  const isInDoubt = useMemo(
    () => !has("url") || (others.length > 0 && !(has("title") && has("description"))),
    [table.rows],
  );
  const readings = used.map(({ role, name }) => `${ROLE_NAMES[role].toLowerCase()} from “${name}”`);
  const unused = others.map((place) => `“${columnName(table.columns[place], place)}”`);
  return (
    <details key={table.rows} class="columns" open={isInDoubt}>
      <summary>
        <strong>Columns:</strong> {readings.join(", ") || "none understood"}.
        {unused.length > 0 && ` Not used, but kept for the CSV: ${unused.join(", ")}.`}
      </summary>
      <ColumnPreview
        table={table}
        roles={ENTRY_ROLES}
        onChange={(changed) => onChange({ ...input, table: changed })}
      />
    </details>
  );
}

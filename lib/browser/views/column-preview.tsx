import "./column-preview.css";
import type { JSX } from "preact";
import { type Column, ROLES, type Role, type Table, withRole } from "../../catalogue/formats/table-model.ts";
import { countOf } from "../../core/text/count.ts";

/** Enough to tell what a column holds. */
const ROWS_SHOWN = 3;
/** A cell may hold a whole page, of which the column has room for a few words. */
const CHARACTERS_SHOWN = 120;

export const ROLE_NAMES: Record<Role, string> = {
  url: "Address",
  title: "Title",
  description: "Description",
  text: "Page text",
  html: "Page HTML",
  category: "Category",
  folder: "Folder",
  tags: "Tags",
  note: "Note",
  date: "Date",
  other: "Not used",
};

interface Props {
  table: Table;
  /** Those that are of use here. A column with any other shows as not used. */
  roles?: readonly Role[];
  onChange(table: Table): void;
}

/** A table's first rows, under a menu for each column that says how it is read. */
export function ColumnPreview({ table, roles = ROLES, onChange }: Props): JSX.Element {
  const { columns, rows } = table;
  const offered = ROLES.filter((role) => roles.includes(role) || role === "other");
  const shown = rows.filter(({ problem }) => !problem).slice(0, ROWS_SHOWN);
  const roleAt = (place: number): Role => offered.find((role) => role === columns[place].role) ?? "other";
  return (
    <div class="column-preview">
      <table>
        <caption class="muted">
          {shown.length < rows.length ? `${shown.length} of ` : ""}
          {countOf(rows.length, "row")}
        </caption>
        <thead>
          <tr>
            {columns.map((column, place) => (
              <th key={place} scope="col" data-role={roleAt(place)}>
                <label>
                  <bdi>{columnName(column, place)}</bdi>
                  <select
                    value={roleAt(place)}
                    onChange={({ currentTarget }) =>
                      onChange(withRole(table, place, currentTarget.value as Role))
                    }
                  >
                    {offered.map((role) => (
                      <option key={role} value={role}>
                        {ROLE_NAMES[role]}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ cells }, row) => (
            <tr key={row}>
              {columns.map((_, place) => (
                <td key={place} data-role={roleAt(place)} dir="auto">
                  {cells[place]?.slice(0, CHARACTERS_SHOWN)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function columnName({ heading }: Column, place: number): string {
  return heading.trim() || `Column ${place + 1}`;
}

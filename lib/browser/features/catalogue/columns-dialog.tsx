import "./columns-dialog.css";
import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import type { Role, Table } from "../../../catalogue/formats/table-model.ts";
import { ColumnPreview } from "../../views/column-preview.tsx";
import { Dialog } from "../../views/dialog.tsx";

/** What a bookmark can keep of a table. A category stands in for a folder. */
export const BOOKMARK_ROLES: Role[] = [
  "url",
  "title",
  "description",
  "category",
  "folder",
  "tags",
  "note",
  "date",
];

/** Lets the user say what each column holds. Gives `undefined` if they cancel. */
export function askForColumns(fileName: string, table: Table): Promise<Table | undefined> {
  // The dialog has a root of its own, since the catalogue's view is made anew when its first links arrive.
  const root = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    function close(): void {
      render(null, root);
      root.remove();
      // A dialog closes before its button acts.
      queueMicrotask(() => resolve(undefined));
    }
    render(<ColumnsDialog fileName={fileName} guessed={table} onImport={resolve} onClose={close} />, root);
  });
}

interface Props {
  fileName: string;
  guessed: Table;
  onImport(table: Table): void;
  onClose(): void;
}

function ColumnsDialog({ fileName, guessed, onImport, onClose }: Props): JSX.Element {
  const [table, setTable] = useState(guessed);
  const hasAddress = table.columns.some(({ role }) => role === "url");
  return (
    <Dialog
      title={`The columns of ${fileName}`}
      action={hasAddress ? { label: "Import", onClick: () => onImport(table) } : undefined}
      onClose={onClose}
    >
      <p>{hasAddress ? "Check what each column holds." : "Choose the column that holds the addresses."}</p>
      <ColumnPreview table={table} roles={BOOKMARK_ROLES} onChange={setTable} />
    </Dialog>
  );
}

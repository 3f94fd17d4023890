import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExportFormat } from "../../../catalogue/formats/export.ts";
import type { Folding } from "../../../catalogue/links/folders.ts";
import { Dialog } from "../../views/dialog.tsx";
import { FoldingFields } from "./folding-fields.tsx";
import type { Run } from "./notices.tsx";

const FORMATS: [ExportFormat, name: string, use: string][] = [
  ["json", "JSON", "A full backup, corrections included. It imports back whole."],
  ["html", "Bookmarks HTML", "For any browser, with a folder for each category."],
  ["csv", "CSV", "For a spreadsheet, with a row for each link."],
];

export function ExportDialog(props: { folding: Folding; run: Run; onClose(): void }): JSX.Element {
  const [format, setFormat] = useState<ExportFormat>("json");
  const [folding, setFolding] = useState(props.folding);
  const [keepsOwnFolders, setKeepsOwnFolders] = useState(false);
  const [onlyOwn, setOnlyOwn] = useState(false);
  const save = (): Promise<void> =>
    props.run(async () =>
      (await import("./files.ts")).exportFile(format, { ...folding, keepsOwnFolders, onlyOwn }),
    );

  return (
    <Dialog
      title="Export the catalogue"
      action={{ label: "Save file", onClick: save }}
      onClose={props.onClose}
    >
      <fieldset class="formats" aria-label="Format">
        {FORMATS.map(([each, name, use]) => (
          <label key={each}>
            <input
              type="radio"
              name="format"
              value={each}
              checked={each === format}
              onChange={() => setFormat(each)}
            />
            <strong>{name}</strong>
            <span class="muted">{use}</span>
          </label>
        ))}
      </fieldset>
      <FoldingFields folding={folding} onChange={setFolding} />
      <label>
        <input
          type="checkbox"
          disabled={format !== "html"}
          checked={keepsOwnFolders}
          onChange={() => setKeepsOwnFolders(!keepsOwnFolders)}
        />{" "}
        Put imported bookmarks back in their own folders
      </label>
      <label>
        <input
          type="checkbox"
          name="onlyOwn"
          disabled={format === "json"}
          checked={onlyOwn}
          onChange={() => setOnlyOwn(!onlyOwn)}
        />{" "}
        Only my own bookmarks, without the gathered links
      </label>
    </Dialog>
  );
}

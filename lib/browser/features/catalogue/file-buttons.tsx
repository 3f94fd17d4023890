import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Folding } from "../../../catalogue/links/folders.ts";
import { EraseDialog } from "./erase-dialogs.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import type { Run } from "./notices.tsx";

/** Import, export and erase. */
export function FileButtons({ folding, run }: { folding: Folding; run: Run }): JSX.Element {
  const [dialog, setDialog] = useState<"export" | "erase">();
  const chooser = useRef<HTMLInputElement>(null);
  const close = (): void => setDialog(undefined);

  function importFrom(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) run(async () => (await import("./files.ts")).importFile(file));
    input.value = "";
  }

  return (
    <>
      <input ref={chooser} type="file" hidden onChange={(event) => importFrom(event.currentTarget)} />
      <button
        type="button"
        title="Bookmarks, a spreadsheet, Markdown, OPML, a sitemap, a list of addresses, or Clew's own export"
        onClick={() => chooser.current?.click()}
      >
        Import…
      </button>
      <button type="button" onClick={() => setDialog("export")}>
        Export…
      </button>
      <button type="button" class="quiet" onClick={() => setDialog("erase")}>
        Erase all…
      </button>
      {dialog === "export" && <ExportDialog folding={folding} run={run} onClose={close} />}
      {dialog === "erase" && <EraseDialog run={run} onClose={close} />}
    </>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Folding } from "../../catalogue/folders.ts";
import { Dialog } from "./dialog.tsx";
import { ExportDialog } from "./export-dialog.tsx";
import { askErase } from "./messages.ts";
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

  const erase = (): Promise<void> =>
    run(async () => {
      await askErase.send();
      return { text: "Erased the catalogue and your corrections." };
    });

  return (
    <>
      <input ref={chooser} type="file" hidden onChange={(event) => importFrom(event.currentTarget)} />
      <button
        type="button"
        title="Bookmarks HTML, CSV, a list of URLs, or Clew's own JSON"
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
      {dialog === "erase" && (
        <Dialog
          title="Erase all?"
          action={{ label: "Erase everything", isDangerous: true, onClick: erase }}
          onClose={close}
        >
          <p>
            This removes every link, context path, move, deletion and correction. Your settings stay. It
            cannot be undone, so export as JSON first if you may want them back.
          </p>
        </Dialog>
      )}
    </>
  );
}

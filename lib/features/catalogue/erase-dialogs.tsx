import type { JSX } from "preact";
import { Dialog } from "./dialog.tsx";
import { askErase, askForget } from "./messages.ts";
import type { Run } from "./notices.tsx";

interface Props {
  run: Run;
  onClose(): void;
}

export function EraseDialog({ run, onClose }: Props): JSX.Element {
  const erase = (): Promise<void> =>
    run(async () => {
      await askErase.send();
      return { text: "Erased the catalogue and your corrections." };
    });
  return (
    <Dialog
      title="Erase all?"
      action={{ label: "Erase everything", isDangerous: true, onClick: erase }}
      onClose={onClose}
    >
      <p>
        This removes every link, context path, move, deletion and correction. Your settings stay. It cannot be
        undone, so export as JSON first if you may want them back.
      </p>
    </Dialog>
  );
}

export function ForgetDialog({ site, run, onClose }: Props & { site: string }): JSX.Element {
  const forget = (): Promise<void> =>
    run(async () => {
      await askForget.send(site);
      return { text: `Forgot ${site}.` };
    });
  return (
    <Dialog
      title={`Forget ${site}?`}
      action={{ label: "Forget this site", isDangerous: true, onClick: forget }}
      onClose={onClose}
    >
      <p>
        This removes every link to the site, even those you kept, all that was gathered on its pages, and your
        corrections of them. It cannot be undone.
      </p>
    </Dialog>
  );
}

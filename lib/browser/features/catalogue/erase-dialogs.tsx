import type { JSX } from "preact";
import { countOf } from "../../../core/text/count.ts";
import { countToForget } from "../../storage/user/forget.ts";
import { Dialog } from "../../views/dialog.tsx";
import { useReply } from "../../views/use-reply.ts";
import { askErase, askForget } from "./messages.ts";
import type { Run } from "./notices.tsx";
import { whileWiping } from "./wiping.tsx";

interface Props {
  run: Run;
  onClose(): void;
}

export function EraseDialog({ run, onClose }: Props): JSX.Element {
  const erase = (): Promise<void> =>
    run(async () => {
      await whileWiping(askErase.send());
      return { text: "Erased the catalogue, the queue and your corrections." };
    });
  return (
    <Dialog
      title="Erase all?"
      action={{ label: "Erase everything", isDangerous: true, onClick: erase }}
      onClose={onClose}
    >
      <p>
        This removes every link, context path, move, deletion and correction, and the queue, and wipes them
        from Clew's files. It cannot be undone, so export as JSON first if you may want them back.
      </p>
      <p>It also ends Undo in the Bookmarks tab. The browser's own bookmarks are left alone.</p>
      <p>
        Your settings and the index stay. So do the names of the sites that you excluded or forgot, so that
        Clew still does not gather them. The Gathering tab lists those.
      </p>
    </Dialog>
  );
}

export function ForgetDialog({ site, run, onClose }: Props & { site: string }): JSX.Element {
  const { value: amounts, error } = useReply(() => amountsToForget(site), [site]);
  const forget = (): Promise<void> =>
    run(async () => {
      await whileWiping(askForget.send(site));
      return { text: `Forgot ${site}.` };
    });
  return (
    <Dialog
      title={`Forget ${site}?`}
      action={{ label: "Forget this site", isDangerous: true, onClick: forget }}
      onClose={onClose}
    >
      <p>
        <strong class="amounts">{amounts ?? error ?? "Counting…"}</strong>
      </p>
      <p>
        This removes every link and bookmarklet that leads to the site, even those you kept, all that was
        gathered on its pages, your corrections of them and its rows in the queue, and wipes them from Clew's
        files. It cannot be undone.
      </p>
      <p>Clew will not gather this site again. For that it keeps the site's name, in the Gathering tab.</p>
    </Dialog>
  );
}

async function amountsToForget(site: string): Promise<string> {
  const { links, gathered, corrections, rows } = await countToForget(site);
  const amounts = [
    links > 0 && `${countOf(links, "link")} to the site`,
    gathered > 0 && `${countOf(gathered, "link")} seen only on its pages`,
    corrections > 0 && countOf(corrections, "correction"),
    rows > 0 && `${countOf(rows, "row")} of the queue`,
  ].filter((amount) => amount !== false);
  if (amounts.length === 0) return "No link will go, only what its pages said of some.";
  return `${new Intl.ListFormat("en-GB").format(amounts)} will go.`;
}

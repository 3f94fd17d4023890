import { BUNDLE_FILE } from "../../../../core/index/bundle.ts";
import { DOWNLOAD_FILE } from "../../../../odp/site/download.ts";
import { returnToShipped } from "../messages.ts";
import { leaveNote, unlessElsewhere } from "./across-tabs.ts";
import { kindOfFile } from "./file-kind.ts";
import { type Outcome, show, updateState } from "./state.ts";
import { Steps } from "./steps.ts";

/** Call it from a click, which lets it ask for permission. */
export function updateFromCurlie(): Promise<unknown> {
  return change(() => update(new Steps(3), (steps) => steps.download()));
}

/** Takes an `index.clew` or Curlie's archive, whatever its name. */
export function loadChosenFile(file: File): Promise<unknown> {
  return change(async () => {
    const kind = await kindOfFile(file);
    if (kind === "archive") return update(new Steps(2), async () => file);
    if (kind !== "index") {
      const choices = `Choose ${DOWNLOAD_FILE}, or the ${BUNDLE_FILE} that "clew build" wrote.`;
      throw new Error(`Cannot load ${file.name}. It is not a Clew index or Curlie's archive. ${choices}`);
    }
    await new Steps(1).switchTo(file);
    return { text: `Loaded ${file.name}.` };
  });
}

export function goBackToShipped(): Promise<unknown> {
  return change(async () => {
    await returnToShipped.send();
    return { text: "The shipped index is in use again." };
  });
}

export function dismissFailure(): void {
  leaveNote(undefined);
  show({});
}

async function change(run: () => Promise<Outcome>): Promise<unknown> {
  if (updateState().activity) return;
  return unlessElsewhere(async () => {
    leaveNote(undefined);
    show({ activity: { title: "Starting" } });
    show({ outcome: await run().catch(({ message }: Error) => ({ text: message, isError: true })) });
  });
}

async function update(steps: Steps, getArchive: (steps: Steps) => Promise<File>): Promise<Outcome> {
  try {
    const text = await steps.buildAndSwitch(await getArchive(steps));
    leaveNote(undefined);
    return { text };
  } catch (error) {
    if (steps.isCancelled) {
      leaveNote(undefined);
      return { text: "The update was cancelled, and the index is unchanged." };
    }
    const text = `${(error as Error).message} The index is unchanged.`;
    const failure = { text, isError: true, hasWayOut: steps.mayBlameDownload };
    leaveNote({ ...failure, text: `The last update did not finish. ${text}` });
    return failure;
  }
}

import "./index.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BUNDLE_EXTENSION, BUNDLE_FILE } from "../../../core/index/bundle.ts";
import { routeTo, type Tab } from "../../runtime/own-page.ts";
import { useReply } from "../../views/use-reply.ts";
import { IndexFacts } from "./index-facts.tsx";
import { askIndexStatus, loadIndexFile, loadProgress, returnToShipped } from "./messages.ts";

interface Outcome {
  text: string;
  isError?: boolean;
}

function IndexTab(): JSX.Element {
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome>();
  const { value: status, error } = useReply(() => askIndexStatus.send(), [outcome]);
  useEffect(
    () => loadProgress.handle((share) => setProgress((shown) => (shown === undefined ? shown : share))),
    [],
  );
  const isBusy = progress !== undefined;

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    setProgress(0);
    setOutcome(await loadFile(file));
    setProgress(undefined);
    input.value = "";
  }

  const goBack = (): Promise<void> =>
    returnToShipped.send().then(
      () => setOutcome({ text: "The shipped index is in use again." }),
      ({ message }: Error) => setOutcome({ text: message, isError: true }),
    );

  return (
    <div class="index-tab">
      <section class="card">
        <h2>In use</h2>
        {(error || status?.problem) && <p class="notice warning">{error ?? status?.problem}</p>}
        {status && <IndexFacts status={status} />}
        {(status?.fileName || status?.problem) && (
          <button type="button" disabled={isBusy} onClick={goBack}>
            Return to the shipped index
          </button>
        )}
      </section>
      <section class="card">
        <h2>Load another</h2>
        <p>
          For a complete, current index, download the directory from{" "}
          <a href="https://curlie.org/directory-dl" target="_blank" rel="noreferrer">
            curlie.org/directory-dl
          </a>{" "}
          and <a href={routeTo("help", "building")}>build it</a> with{" "}
          <code>clew build curlie-rdf-all.tar.gz --out my-index</code>. Then choose{" "}
          <code>my-index/{BUNDLE_FILE}</code>. Your catalogue and corrections stay as they are.
        </p>
        <label>
          Index file{" "}
          <input
            type="file"
            accept={BUNDLE_EXTENSION}
            disabled={isBusy}
            onChange={(event) => load(event.currentTarget)}
          />
        </label>
        {isBusy && <progress value={progress} aria-label="Loading the index" />}
        <div role="status">
          {outcome && <p class={outcome.isError ? "notice error" : "notice"}>{outcome.text}</p>}
        </div>
      </section>
    </div>
  );
}

async function loadFile(file: File): Promise<Outcome> {
  const objectUrl = URL.createObjectURL(file);
  try {
    await loadIndexFile.send({ name: file.name, objectUrl });
    return { text: `Loaded ${file.name}.` };
  } catch (error) {
    const { name, message } = error as Error;
    const text =
      name === "IndexError" ? message : `Loading ${file.name} was interrupted. Choose it again. (${message})`;
    return { text, isError: true };
  } finally {
    URL.revokeObjectURL(objectUrl);
  }
}

export default { title: "Index", View: IndexTab } satisfies Tab;

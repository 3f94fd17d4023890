import type { JSX } from "preact";
import { nameOf, readablePath } from "../../core/tree/path.ts";
import { askInferred } from "./find-categories.ts";
import { shortNameOf } from "./short-name.ts";
import { useReply } from "./use-reply.ts";

/** One line on those of `paths` that the index has only inferred, or nothing. */
export function InferredNote({ paths, isPanel }: { paths: string[]; isPanel?: boolean }): JSX.Element | null {
  // Whatever fails here has failed, and is shown, where the paths came from.
  const { value = [] } = useReply(
    async () => (paths.length > 0 ? askInferred.send(paths) : []),
    [paths.join("\n")],
  );
  const hasNamesake = (path: string): boolean =>
    paths.some((other) => other !== path && nameOf(other) === nameOf(path));
  const names = value
    .filter((path) => paths.includes(path))
    .map((path) => (hasNamesake(path) ? readablePath(path) : shortNameOf(path)));
  if (names.length === 0) return null;
  const list = new Intl.ListFormat("en-GB").format(new Set(names));
  return (
    <p class={isPanel ? "inferred muted panel" : "inferred muted"}>
      {names.length > 1 ? `The paths of ${list} are` : `The path of ${list} is`} inferred, and may differ on
      Curlie. Update the index to be sure.
    </p>
  );
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Opened } from "./around.tsx";
import { askNeighbours, type Inquiry } from "./messages.ts";

export interface Trail {
  /** The category whose neighbours are shown in place of the suggestions. */
  opened?: Opened;
  open(path: string): Promise<void>;
  /** False if none was open. */
  back(): boolean;
}

/** The way from a suggestion through the categories around it. The focus follows among the rows in `view`. */
export function useTrail(inquiry: Inquiry, view: RefObject<HTMLElement | null>): Trail {
  const [trail, setTrail] = useState<Opened[]>([]);
  /** The row to focus after the next change of the trail. */
  const wanted = useRef<string>(undefined);
  const opened = trail.at(-1);

  // Neighbours were ranked for the text as it was.
  useLayoutEffect(() => setTrail([]), [JSON.stringify(inquiry)]);
  useLayoutEffect(() => {
    if (wanted.current === undefined) return;
    const rows = [...(view.current?.querySelectorAll<HTMLElement>("[data-path]") ?? [])];
    const row = rows.find(({ dataset }) => dataset.path === wanted.current) ?? rows[0];
    (row ?? view.current?.querySelector<HTMLElement>(".choices button"))?.focus();
    wanted.current = undefined;
  }, [trail]);

  return {
    opened,
    async open(path) {
      const neighbours = await askNeighbours.send({ ...inquiry, path });
      wanted.current = neighbours.siblings[0] ?? neighbours.children[0] ?? "";
      setTrail((trail) => [...trail, { path, neighbours }]);
    },
    back() {
      wanted.current = opened?.path;
      if (opened) setTrail(trail.slice(0, -1));
      return opened !== undefined;
    },
  };
}

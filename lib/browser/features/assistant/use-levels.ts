import { useLayoutEffect, useState } from "preact/hooks";
import { isWithin, lineageOf, parentOf } from "../../../core/tree/path.ts";
import type { Inquiry } from "./messages.ts";

/** The level at which a suggestion is chosen. One suggestion at a time can be raised to an ancestor. */
export interface Levels {
  of(path: string): string;
  raise(path: string): void;
  /** False if it was not raised. */
  lower(path: string): boolean;
}

/** A suggestion is whole again once the text changes or another control has the focus. */
export function useLevels(inquiry: Inquiry): Levels {
  const [raised, setRaised] = useState<{ path: string; level: string }>();
  const top = inquiry.onlyBelow ? inquiry.draft.category : "";
  const of = (path: string): string => (raised?.path === path ? raised.level : path);

  useLayoutEffect(() => setRaised(undefined), [JSON.stringify(inquiry)]);
  useLayoutEffect(() => {
    function onFocus({ target }: FocusEvent): void {
      const row = (target as Element).closest?.("li")?.querySelector<HTMLElement>("[data-path]");
      setRaised((raised) => (raised?.path === row?.dataset.path ? raised : undefined));
    }
    addEventListener("focusin", onFocus);
    return () => removeEventListener("focusin", onFocus);
  }, []);

  return {
    of,
    raise(path) {
      const level = parentOf(of(path));
      if (level && isWithin(level, top)) setRaised({ path, level });
    },
    lower(path) {
      const lineage = lineageOf(path);
      const level = lineage[lineage.indexOf(of(path)) + 1];
      if (level) setRaised({ path, level });
      return level !== undefined;
    },
  };
}

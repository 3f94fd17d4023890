import { useRef, useState } from "preact/hooks";

export interface TickedLinks {
  keys: ReadonlySet<string>;
  set(keys: Iterable<string>): void;
  /** With `asRange`, all the shown keys since the last toggled one follow it. */
  toggle(key: string, asRange: boolean): void;
}

export function useSelection(shown: string[]): TickedLinks {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const last = useRef("");
  return {
    keys,
    set: (all) => setKeys(new Set(all)),
    toggle(key, asRange) {
      const ends = [shown.indexOf(key), shown.indexOf(last.current)];
      const range = asRange && ends[1] >= 0 ? shown.slice(Math.min(...ends), Math.max(...ends) + 1) : [key];
      const next = new Set(keys);
      for (const each of range) next[keys.has(key) ? "delete" : "add"](each);
      last.current = key;
      setKeys(next);
    },
  };
}

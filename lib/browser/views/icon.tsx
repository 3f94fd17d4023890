import type { JSX } from "preact";

/** Strokes on a 16 px square. */
const STROKES = {
  copy: "M6 5.5h6.5a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1V6M3 10.5a1 1 0 0 1-.5-1v-6a1 1 0 0 1 1-1h6a1 1 0 0 1 1 .5",
  done: "M3 8.5l3.5 3.5L13 4.5",
  close: "M4 4l8 8M12 4l-8 8",
  external: "M9.5 2.5h4v4M13.5 2.5l-6 6M11.5 9.5v3a1 1 0 0 1-1 1h-7a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1h3",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
};

export function Icon({ name }: { name: keyof typeof STROKES }): JSX.Element {
  return (
    <svg width="16" height="16" fill="none" stroke="currentColor" stroke-width="1.4" aria-hidden="true">
      <path d={STROKES[name]} stroke-linecap="round" stroke-linejoin="round" />
    </svg>
  );
}

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { countFindings, DECISIONS, type Finding } from "./findings.ts";
import type { Row } from "./row.ts";

interface Props {
  rows: Row[];
  filter?: Finding;
  onFilter(filter?: Finding): void;
}

/** The summary. Each count shows only its rows when it is pressed. */
export function Filters({ rows, filter, onFilter }: Props): JSX.Element {
  const counts = useMemo(() => countFindings(rows), [rows]);
  // Until something is decided, "to decide" would only repeat "all".
  const isTelling = ({ finding, count }: (typeof counts)[number]): boolean =>
    finding === filter || (count > 0 && !(finding === DECISIONS[0] && count === rows.length));
  return (
    <fieldset class="filters" aria-label="Show only">
      <button type="button" aria-pressed={!filter} onClick={() => onFilter()}>
        All
      </button>
      {counts.filter(isTelling).map(({ finding, count }) => (
        <button
          key={finding.label}
          type="button"
          class={finding.tone}
          aria-pressed={finding === filter}
          onClick={() => onFilter(finding === filter ? undefined : finding)}
        >
          {count.toLocaleString("en")} {finding.counted}
        </button>
      ))}
    </fieldset>
  );
}

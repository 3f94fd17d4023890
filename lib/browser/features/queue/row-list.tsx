import "./row-list.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { currentEntry } from "../../storage/user/decision-for.ts";
import { findingsOf, REPEATED } from "./findings.ts";
import { outcomeOf } from "./outcome.ts";
import type { Row } from "./row.ts";

/** In pixels. As all rows have one height, those out of sight need not be drawn. */
const ROW_HEIGHT = 48;
/** So many rows are drawn from the first one in sight, and as many before it. The tallest screens show 45. */
const ROWS_DRAWN = 60;
/** The drawn rows change only after scrolling this many. */
const ROWS_IN_A_STEP = 10;

const SIGNS = { keep: "✓", move: "→", reject: "✕" };

interface Props {
  rows: Row[];
  openId?: number;
  /** When it changes, the open row is brought into sight again. */
  order: string;
  grid: RefObject<HTMLTableElement | null>;
  twinOf(row: Row): Row | undefined;
  onOpen(id: number): void;
}

/** Two lines for each row. The table as a whole has the focus, and tells which row is open. */
export function RowList({ rows, openId, order, grid, twinOf, onOpen }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [inSight, setInSight] = useState(0);
  const openPlace = rows.findIndex(({ id }) => id === openId);

  function follow(): void {
    const steps = Math.floor((scroller.current?.scrollTop ?? 0) / ROW_HEIGHT / ROWS_IN_A_STEP);
    setInSight(steps * ROWS_IN_A_STEP);
  }

  // Keeps a row in sight on either side of the open one.
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const least = (openPlace + 2) * ROW_HEIGHT - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), (openPlace - 1) * ROW_HEIGHT);
    follow();
  }, [openId, order, rows.length]);

  const first = Math.max(0, Math.min(inSight, rows.length) - ROWS_DRAWN);
  const drawn = rows.slice(first, inSight + ROWS_DRAWN);
  return (
    <div ref={scroller} class="row-list" onScroll={follow} style={{ "--row-height": `${ROW_HEIGHT}px` }}>
      <div style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        <table
          ref={grid}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes keys
          role="grid"
          tabIndex={0}
          aria-label="Entries"
          aria-rowcount={rows.length}
          aria-activedescendant={drawn.some(({ id }) => id === openId) ? `row-${openId}` : undefined}
        >
          <tbody>
            {drawn.map((row, place) => (
              <tr
                key={row.id}
                id={`row-${row.id}`}
                aria-rowindex={first + place + 1}
                aria-selected={row.id === openId}
                data-url={row.url}
                data-fit={row.review?.fit?.verdict}
                data-decision={row.decision?.kind}
                onClick={() => onOpen(row.id)}
              >
                <Cells row={row} twin={twinOf(row)} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** The list is drawn again after each step and each check, when most rows are as they were. */
function Cells({ row, twin }: { row: Row; twin?: Row }): JSX.Element {
  return useMemo(() => cellsOf(row, twin), [row, twin]);
}

function cellsOf(row: Row, twin?: Row): JSX.Element {
  const { title } = currentEntry(row);
  const { decision, reading } = row;
  return (
    <>
      <td class="muted">{row.number}</td>
      <td>
        <div class="title">
          <bdi>{title || row.url}</bdi>
        </div>
        <div class="muted">{title && row.url.replace(/^https?:\/\//, "")}</div>
      </td>
      <td>
        <div title={reading?.message}>
          {findingsOf(row).map((finding) => (
            <span key={finding.label} class={`mark ${finding.tone}`}>
              {finding === REPEATED ? `Repeats #${row.duplicateOf}` : finding.label}{" "}
            </span>
          ))}
        </div>
        <div class={decision ? "outcome" : "muted"}>
          {decision && <span aria-hidden="true">{SIGNS[decision.kind]} </span>}
          {outcomeOf(row, twin)}
        </div>
      </td>
    </>
  );
}

import "./workbench.css";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readSetting } from "../../storage/user/settings.ts";
import { CategoryQuestion } from "./category-question.tsx";
import { Filters } from "./filters.tsx";
import { ORDERS, type Order } from "./findings.ts";
import { KeyButton, useKeys } from "./keys.tsx";
import { setTeaching } from "./messages.ts";
import { OpenRow } from "./open-row.tsx";
import type { Queue } from "./queue.ts";
import type { Row } from "./row.ts";
import { RowList } from "./row-list.tsx";
import { TEACHING } from "./table.ts";
import { Toolbar } from "./toolbar.tsx";
import type { Workbench } from "./workbench.ts";

interface Props {
  queue: Queue;
  workbench: Workbench;
  grid: RefObject<HTMLTableElement | null>;
}

/** The list beside its open row. */
export function WorkbenchView({ queue, workbench, grid }: Props): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const { rows, isPrivate } = queue.state;
  const { filter, order, teaches, news } = workbench.state;
  const { shown, open } = workbench;
  const focusList = (): void => grid.current?.focus({ preventScroll: true });
  const twinOf = ({ duplicateOf = 0 }: Row): Row | undefined => rows[duplicateOf - 1];
  const hold = (): void => workbench.hold();
  useKeys(area, (places) => {
    focusList();
    workbench.step(places);
  });
  useLayoutEffect(() => {
    readSetting(TEACHING, false).then((teaches) => workbench.update({ teaches }), queue.report);
    return () => {
      if (queue.state.rows.length === 0) workbench.reset();
    };
  }, []);

  /** The button that did it may be about to go, and the next key is for the list. */
  function andFocus<Args extends unknown[]>(act: (...args: Args) => void) {
    return (...args: Args): void => {
      focusList();
      act(...args);
    };
  }

  function teach(teaches: boolean): void {
    workbench.update({ teaches });
    setTeaching.send(teaches).catch(queue.report);
  }

  return (
    <div ref={area} class="workbench">
      <Toolbar queue={queue} order={order} />
      <CategoryQuestion
        rows={rows}
        onAnswer={andFocus((asked, path) => workbench.file(asked, path))}
        onAllAsWritten={andFocus((asked) => workbench.fileAsWritten(asked))}
      />
      <div class="row view">
        <Filters
          rows={rows}
          filter={filter}
          onFilter={andFocus((filter) => workbench.update({ filter, openId: undefined }))}
        />
        <label>
          <span class="muted">Sort by</span>{" "}
          <select
            value={order}
            onChange={({ currentTarget }) =>
              workbench.update({ order: currentTarget.value as Order, openId: undefined })
            }
          >
            {Object.keys(ORDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      <div class="panes">
        <RowList
          rows={shown}
          openId={open?.id}
          order={order}
          grid={grid}
          twinOf={twinOf}
          onOpen={(openId) => workbench.update({ openId })}
        />
        <div class="details" onFocusIn={hold} onClickCapture={hold} key={open?.id}>
          {open ? (
            <OpenRow
              row={open}
              twin={twinOf(open)}
              workbench={workbench}
              focusList={focusList}
              onQuestion={() => area.current?.querySelector<HTMLElement>(".question button")?.focus()}
            />
          ) : (
            <p class="muted">No entry is left in this filter.</p>
          )}
        </div>
      </div>
      <div class="row footing">
        {workbench.canUndo && (
          <KeyButton keyName="U" class="quiet" onClick={andFocus(() => workbench.undo())}>
            Undo
          </KeyButton>
        )}
        <p role="status" class="news" title={news}>
          {news ?? <span class="muted">↑ and ↓ go through the list. A decision opens the next entry.</span>}
        </p>
        {!isPrivate && (
          <label title="Each move is also remembered as a correction, so that similar sites follow it.">
            <input
              type="checkbox"
              checked={teaches}
              onChange={({ currentTarget }) => teach(currentTarget.checked)}
            />{" "}
            My moves teach Clew
          </label>
        )}
      </div>
    </div>
  );
}

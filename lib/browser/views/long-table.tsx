import type { JSX } from "preact";
import { useState } from "preact/hooks";

const ROWS_AT_ONCE = 100;

interface Props<Item> {
  headings: string[];
  items: Item[];
  rowOf(item: Item): JSX.Element;
}

/** A table that draws its first rows, and more on request. */
export function LongTable<Item>({ headings, items, rowOf }: Props<Item>): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{items.slice(0, shown).map(rowOf)}</tbody>
      </table>
      {items.length > shown && (
        <p>
          <button type="button" onClick={() => setShown(shown + ROWS_AT_ONCE)}>
            Show more ({(items.length - shown).toLocaleString("en")} left)
          </button>
        </p>
      )}
    </>
  );
}

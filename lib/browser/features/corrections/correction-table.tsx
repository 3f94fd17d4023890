import type { JSX } from "preact";
import { routeTo } from "../../runtime/own-page.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { dayOf } from "../../views/day.ts";
import { LongTable } from "../../views/long-table.tsx";
import { SiteLink } from "../../views/site-link.tsx";
import type { PageCorrection } from "./correction.ts";

const KEYWORDS_SHOWN = 8;

interface Props {
  corrections: PageCorrection[];
  onUndo(correction: PageCorrection): void;
}

export function CorrectionTable({ corrections, onUndo }: Props): JSX.Element {
  function rowOf(correction: PageCorrection): JSX.Element {
    const { key, url, title, path, keywords, madeAt } = correction;
    const words = keywords.slice(0, KEYWORDS_SHOWN).map(([word]) => word);
    return (
      <tr key={key}>
        <td>
          <SiteLink url={url} title={title} />
        </td>
        <td>
          <a href={routeTo("browse", path)}>
            <Breadcrumb path={path} />
          </a>
          <div class="words">{words.join(", ")}</div>
        </td>
        <td>{dayOf(madeAt)}</td>
        <td>
          <button
            type="button"
            aria-label={`Undo ${title || url || path}`}
            onClick={() => onUndo(correction)}
          >
            Undo
          </button>
        </td>
      </tr>
    );
  }

  return (
    <LongTable
      headings={["Page", "Category and what it learned", "Date", "Action"]}
      items={corrections}
      rowOf={rowOf}
    />
  );
}

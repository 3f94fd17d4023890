import type { JSX } from "preact";
import { type Folding, FULL_DEPTH } from "../../../catalogue/links/folders.ts";
import { countOf } from "../../../core/text/count.ts";

const DEPTHS = [1, 2, 3, 4, 5, 6, FULL_DEPTH];
const FEWEST = [1, 2, 3, 5, 10, 25, 100];

export function FoldingFields({
  folding,
  onChange,
}: {
  folding: Folding;
  onChange(folding: Folding): void;
}): JSX.Element {
  const field = (
    name: "depth" | "fewest",
    label: string,
    values: number[],
    textOf: (value: number) => string,
  ): JSX.Element => (
    <label>
      {label}
      <select
        name={name}
        value={folding[name]}
        onChange={(event) => onChange({ ...folding, [name]: Number(event.currentTarget.value) })}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {textOf(value)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="folding">
      {field("depth", "Depth", DEPTHS, (depth) =>
        depth === FULL_DEPTH ? "All levels" : countOf(depth, "level"),
      )}
      {field("fewest", "Fold folders", FEWEST, (fewest) =>
        fewest === 1 ? "Never" : `Under ${fewest} links`,
      )}
      <label
        class="by-language"
        title="The directory's way. Otherwise links are filed by topic, whatever their language."
      >
        <input
          type="checkbox"
          name="byLanguage"
          checked={folding.byLanguage ?? false}
          onChange={() => onChange({ ...folding, byLanguage: !folding.byLanguage })}
        />
        File other languages under World
      </label>
    </div>
  );
}

import { Fragment, type JSX } from "preact";
import { useId } from "preact/hooks";
import { isAlphabetLevel, lineageOf, nameOf, readable } from "../../core/tree/path.ts";
import type { LevelChances } from "../classify/result.ts";
import { percentOf } from "./percent.ts";

interface Props {
  path: string;
  chances: LevelChances;
  chosen: string;
  onChoose(level: string): void;
}

/** A breadcrumb in which any level can be chosen, by pointer or arrow keys. A chosen ancestor shows its chance, if known. */
export function LevelChooser({ path, chances, chosen, onChoose }: Props): JSX.Element {
  const group = useId();
  return (
    <span class="breadcrumb levels" role="radiogroup" aria-label="The level to copy or open">
      {lineageOf(path).map((level, place) => (
        <Fragment key={level}>
          {place > 0 && "\u00a0› "}
          <label
            class={isAlphabetLevel(nameOf(level)) ? "letter" : undefined}
            title={
              level in chances ? `${percentOf(chances[level])} that it belongs here or below` : undefined
            }
          >
            <input
              type="radio"
              class="visually-hidden"
              name={group}
              checked={level === chosen}
              onChange={() => onChoose(level)}
            />
            <bdi>{readable(nameOf(level))}</bdi>
            {level === chosen && level !== path && level in chances && (
              <span class="chance"> {percentOf(chances[level])}</span>
            )}
          </label>
        </Fragment>
      ))}
    </span>
  );
}

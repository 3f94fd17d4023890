import { Fragment, type JSX } from "preact";
import { isAlphabetLevel, lineageOf, nameOf, readable } from "../../core/tree/path.ts";

interface Props {
  path: string;
  /** Makes each name a link. */
  hrefOf?: (path: string) => string;
}

/** "Games › Board Games › Chess" */
export function Breadcrumb({ path, hrefOf }: Props): JSX.Element {
  return (
    <span class="breadcrumb">
      {lineageOf(path).map((step, place) => {
        const name = readable(nameOf(step));
        return (
          <Fragment key={step}>
            {place > 0 && "\u00a0› "}
            <bdi class={isAlphabetLevel(name) ? "letter" : undefined}>
              {hrefOf ? <a href={hrefOf(step)}>{name}</a> : name}
            </bdi>
          </Fragment>
        );
      })}
    </span>
  );
}

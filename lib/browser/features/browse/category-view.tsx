import type { JSX } from "preact";
import type { Annotation, CategorySize, WeightedWord } from "../../../core/index/annotation.ts";
import { countOf } from "../../../core/text/count.ts";
import { isAlphabetLevel, nameOf, readable } from "../../../core/tree/path.ts";

interface Props {
  annotation: Annotation;
  hrefOf(path: string): string;
}

export function CategoryView({ annotation, hrefOf }: Props): JSX.Element {
  const { sites, listings, children, keywords, distinctive, examples } = annotation;
  return (
    <>
      <p class="size muted">
        {countOf(sites, "site")}
        {children.length > 0 && listings > 0 && `, of which ${listings.toLocaleString("en")} listed here`}
        {children.length > 0 && ` · ${countOf(children.length, "subcategory", "subcategories")}`}
      </p>
      <div class="columns">
        <div>
          {distinctive.length > 0 && (
            <section>
              <h3>What sets it apart from its siblings</h3>
              <ul class="distinctive row">
                {distinctive.map((word) => (
                  <li key={word}>{word}</li>
                ))}
              </ul>
            </section>
          )}
          {children.length > 0 && <Subcategories categories={children} hrefOf={hrefOf} />}
          {examples.length > 0 && (
            <section>
              <h3>Example sites</h3>
              <ul class="examples">
                {examples.map((host) => (
                  <li key={host}>
                    <a href={`http://${host}/`} target="_blank" rel="noreferrer">
                      {host}
                    </a>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
        {keywords.length > 0 && <KeywordBars keywords={keywords} />}
      </div>
    </>
  );
}

function Subcategories(props: { categories: CategorySize[]; hrefOf: Props["hrefOf"] }): JSX.Element {
  const { categories, hrefOf } = props;
  const isLetter = ({ path }: CategorySize): boolean => isAlphabetLevel(nameOf(path));
  const linkTo = (path: string): JSX.Element => <a href={hrefOf(path)}>{readable(nameOf(path))}</a>;
  return (
    <section>
      <h3>Subcategories</h3>
      <ul class="letters row">
        {categories.filter(isLetter).map(({ path }) => (
          <li key={path}>{linkTo(path)}</li>
        ))}
      </ul>
      <ul class="children">
        {categories
          .filter((category) => !isLetter(category))
          .map(({ path, sites }) => (
            <li key={path}>
              {linkTo(path)} <span class="muted">{sites.toLocaleString("en")}</span>
            </li>
          ))}
      </ul>
    </section>
  );
}

/** Bars are drawn to the scale of the heaviest keyword. */
function KeywordBars({ keywords }: { keywords: WeightedWord[] }): JSX.Element {
  return (
    <section class="card">
      <h3>Keywords</h3>
      <ol class="keywords">
        {keywords.map(({ word, weight }) => (
          <li key={word}>
            <bdi>{word}</bdi>
            <span class="bar" style={{ width: `${(100 * weight) / keywords[0].weight}%` }} />
            <span class="muted">{weight.toFixed(2)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

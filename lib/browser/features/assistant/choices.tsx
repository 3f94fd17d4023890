import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { readablePath } from "../../../core/tree/path.ts";
import type { LevelChances } from "../../classify/result.ts";
import { Breadcrumb } from "../../views/breadcrumb.tsx";
import { percentOf } from "../../views/percent.ts";
import { Confidence } from "../../views/suggestion-list.tsx";
import { ChoiceRow, type RowActions } from "./choice-row.tsx";
import type { Group } from "./messages.ts";
import type { Levels } from "./use-levels.ts";
import { inWordsOf, Reader } from "./wording.ts";

/** This many rows fit a low window, with all that stands around them. */
const USUAL_ROWS = 6;
const FEWEST_OF_A_GROUP = 2;

/** The groups as they are shown. An earlier one takes the room that the later ones can spare. */
export function trimmed(groups: Group[]): Group[] {
  let room = USUAL_ROWS;
  return groups.map((group, place) => {
    const reserved = groups
      .slice(place + 1)
      .flatMap(({ offers }) => offers.slice(0, FEWEST_OF_A_GROUP)).length;
    const offers = group.offers.slice(0, Math.max(room - reserved, FEWEST_OF_A_GROUP));
    room -= offers.length;
    return { ...group, offers };
  });
}

interface Props extends RowActions {
  group: Group;
  levels: Levels;
  chances: LevelChances;
}

export function GroupList({
  group: { title, remark, offers },
  levels,
  chances,
  ...actions
}: Props): JSX.Element {
  return (
    <section data-group={title}>
      <header>
        <h2>{inWordsOf(useContext(Reader), title)}</h2> {remark && <span class="remark">{remark}</span>}
      </header>
      <ol>
        {offers.map(({ path, confidence, reason, examples, topic }, place) => (
          // Keyed by place, so that the focus stays when the suggestions change under it.
          <ChoiceRow key={place} path={path} level={levels.of(path)} onRaise={levels.raise} {...actions}>
            {confidence === undefined ? <span /> : <Confidence chance={confidence} />}
            <span>
              <RaisedPath path={path} level={levels.of(path)} chances={chances} />
              {topic && <span class="topic">Topic: {readablePath(topic)}</span>}
              <span class="grounds" title={[reason, ...examples].join("\n")}>
                <span class="reason">{reason}</span>
                {examples.length > 0 && <span class="examples">Lists {examples.join(", ")}</span>}
              </span>
            </span>
          </ChoiceRow>
        ))}
      </ol>
    </section>
  );
}

/** The levels that are left out stay in view, so that the rows keep their places. */
function RaisedPath(props: { path: string; level: string; chances: LevelChances }): JSX.Element {
  const { path, level, chances } = props;
  return (
    <>
      <Breadcrumb path={level} />
      {level !== path && level in chances && <span class="chance"> {percentOf(chances[level])}</span>}
      {level !== path && (
        <span class="left-out" aria-hidden="true">
          {"\u00a0› "}
          <s>{readablePath(path.slice(level.length + 1))}</s>
        </span>
      )}
    </>
  );
}

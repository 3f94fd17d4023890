import "./folder-tree.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Folder } from "../../../catalogue/links/folders.ts";
import { isWithin, nameOf, readable } from "../../../core/tree/path.ts";
import { routeTo } from "../../runtime/own-page.ts";
import type { List } from "./lists.ts";

/** `shown` is a folder's path, or a list's route. */
export function FolderTree({
  top,
  lists,
  shown,
}: {
  top: Folder;
  lists: List[];
  shown: string;
}): JSX.Element {
  return (
    <nav class="folder-tree" aria-label="Folders">
      {lists
        .filter(({ count, isAlwaysShown }) => count > 0 || isAlwaysShown)
        .map(({ route, name, count }) => (
          <Entry key={route} route={route} name={name} count={count} shown={shown} />
        ))}
      <Children parent={top} shown={shown} />
    </nav>
  );
}

function Children({ parent, shown }: { parent: Folder; shown: string }): JSX.Element {
  return (
    <ul>
      {parent.children.map((folder) => (
        <Branch key={folder.path} folder={folder} shown={shown} />
      ))}
    </ul>
  );
}

/** The way to the shown folder is open, unless the user has closed it since going there. */
function Branch({ folder, shown }: { folder: Folder; shown: string }): JSX.Element {
  const [toggled, setToggled] = useState<{ isOpen: boolean; whileShowing: string }>();
  const isOpen =
    toggled?.whileShowing === shown ? toggled.isOpen : toggled?.isOpen || isWithin(shown, folder.path);
  const name = readable(nameOf(folder.path));
  return (
    <li>
      {folder.children.length > 0 && (
        <button
          type="button"
          class="icon twisty"
          aria-label={`Folders in ${name}`}
          aria-expanded={isOpen}
          onClick={() => setToggled({ isOpen: !isOpen, whileShowing: shown })}
        />
      )}
      <Entry route={folder.path} name={name} count={folder.links} shown={shown} />
      {isOpen && folder.children.length > 0 && <Children parent={folder} shown={shown} />}
    </li>
  );
}

function Entry({
  route,
  name,
  count,
  shown,
}: {
  route: string;
  name: string;
  count: number;
  shown: string;
}): JSX.Element {
  return (
    <a href={routeTo("catalogue", route)} title={name} aria-current={route === shown ? "true" : undefined}>
      <bdi>{name}</bdi> <span class="count">{count.toLocaleString("en")}</span>
    </a>
  );
}

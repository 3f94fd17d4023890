import type { ComponentType } from "preact";
import type { Result } from "../classify/result.ts";
import type { ClickedTab } from "../reading/click.ts";

export interface ActionProps {
  tab: ClickedTab;
  result: Result;
  /** Asks for the result again, after the user's data has changed. */
  refresh(): void;
}

/**
 * A feature's button in the popup, shown for web addresses only.
 * Actions share a wrapping row of buttons, in which an element of class `panel` takes a row of its own.
 */
export type PopupAction = ComponentType<ActionProps>;

import type { ComponentType } from "preact";
import type { Page } from "../../core/pageparse/page.ts";
import type { Advice } from "../answers/answer.ts";

export interface ClickedTab {
  id: number;
  url: string;
  title: string;
  incognito: boolean;
}

export interface ActionProps {
  tab: ClickedTab;
  /** Missing if the tab could not be read, or says nothing about its site. */
  page?: Page;
  advice: Advice;
  /** Asks for the advice again, after the user's data has changed. */
  refresh(): void;
}

/**
 * The default export of a feature's `popup-action.tsx`, shown for web addresses only.
 * Actions share a wrapping row of buttons, in which an element of class `panel` takes a row of its own.
 */
export interface PopupAction {
  order: number;
  View: ComponentType<ActionProps>;
}

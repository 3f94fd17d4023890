import type { JSX } from "preact";
import { CREDIT } from "../directory/credit.ts";

export function Credit(): JSX.Element {
  return <p class="credit">{CREDIT}</p>;
}

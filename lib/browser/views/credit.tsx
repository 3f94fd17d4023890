import type { JSX } from "preact";
import { CREDIT } from "../../odp/site/credit.ts";

export function Credit(): JSX.Element {
  return <p class="credit">{CREDIT}</p>;
}

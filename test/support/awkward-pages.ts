import { fileURLToPath } from "node:url";

/** Small saved pages, each of a kind that is easy to misread. */
export const AWKWARD_PAGES = fileURLToPath(new URL("../fixtures/pages", import.meta.url));

/** Those of them that have no topic, and their obstacles. */
export const NO_TOPIC = {
  "sign-in.html": "sign-in",
  "coming-soon.html": "placeholder",
  "needs-javascript.html": "empty",
  "oops.html": "error",
  "cookie-wall.html": "consent-wall",
  "lorem.html": "placeholder",
} as const;

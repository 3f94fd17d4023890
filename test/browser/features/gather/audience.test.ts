import { expect, test } from "vitest";
import { audienceOf, isPublic } from "../../../../lib/browser/features/gather/public-page/audience.ts";
import { savedDom } from "../../../../lib/core/pageparse/saved-dom.ts";
import { finish } from "../../../../lib/core/pageparse/steps.ts";
import { PRIVATE_PAGES, PUBLIC_PAGES } from "./stand-ins.ts";

const isTaken = (html: string, rest = "") =>
  isPublic(finish(audienceOf(savedDom(html), `https://site.org/${rest}`)));

test.for(PRIVATE_PAGES)("%s is not public", ([, html, rest]) => expect(isTaken(html, rest)).toBe(false));

test.for(PUBLIC_PAGES)("%s is public", ([, html, rest]) => expect(isTaken(html, rest)).toBe(true));

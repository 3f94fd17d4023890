import { parseHTML } from "linkedom";
import { h, render } from "preact";
import { expect, test, vi } from "vitest";
import { Standing } from "../../../../lib/browser/features/assistant/findings.tsx";
import { Reader } from "../../../../lib/browser/features/assistant/wording.ts";

vi.mock("webextension-polyfill", () => ({ default: {} }));
vi.mock("@webext-core/messaging", () => ({ defineExtensionMessaging: () => ({}) }));

const ENGLAND = "Regional/Europe/United_Kingdom/England";

test.each([
  ["editor", "no", "Does not fit here. Better in"],
  ["editor", "unsure", "Right branch, better in"],
  ["owner", "no", "This category does not suit your site. Better in"],
  ["owner", "unsure", "Close, but your site would do better in"],
] as const)("to the %s, the verdict %s with a better category reads %j", (reader, verdict, start) => {
  const { document } = parseHTML("<html><body></body></html>");
  vi.stubGlobal("document", document);
  const fit = { verdict, reason: "", plausibility: 0.5, betterIn: `${ENGLAND}/North_Yorkshire/York` };
  const props = { fit, warnings: [], category: `${ENGLAND}/Kent` } as never;
  render(h(Reader.Provider, { value: reader }, h(Standing, props)), document.body);
  expect(document.body.textContent).toBe(`${start} England › North Yorkshire › York.`);
});

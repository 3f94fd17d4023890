import browser from "webextension-polyfill";
import { answerPanel, askForm, type FormService, type FormState, hearForm, tellPanel } from "./messages.ts";

// A form's content script and its panel talk through the worker. The page could hear `postMessage`, and Firefox gives
// a frame no way to address its tab. The script knows its own panel by a ticket in the frame's address.

type Name = keyof FormService;

/** For the worker. It keeps nothing, so the two stay in touch when it is stopped. */
export function relayBetweenFormsAndPanels(): void {
  askForm.handle((call, { tab, frameId }) => {
    if (tab?.id === undefined || !frameId) throw new Error("Only a form's panel may ask the form.");
    return answerPanel.sendToTab(tab.id, { ...call, frameId });
  });
  tellPanel.handle(async ({ news, frameId }, { tab }) => {
    if (tab?.id !== undefined) await hearForm.sendToTab(tab.id, news, frameId);
  });
}

/** For the content script. Gives the address of the one panel that it serves. */
export function serveForm(
  service: {
    [Each in Name]: (...args: Parameters<FormService[Each]>) => ReturnType<FormService[Each]> | undefined;
  },
  signal: AbortSignal,
): { address: string; tell(news: FormState): void } {
  // A page served over HTTP has no `randomUUID`.
  const ownTicket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  let panelId: number | undefined;
  const stop = answerPanel.handle(({ ticket, frameId, name, args }) => {
    if (ticket !== ownTicket) throw new Error("This frame is not the form's panel.");
    panelId = frameId;
    return Reflect.apply(service[name], undefined, args);
  });
  // A script that is cut off has no `runtime` left to remove a listener from.
  signal.addEventListener("abort", () => browser.runtime?.id && stop());
  return {
    address: browser.runtime.getURL(`assistant-panel.html#${ownTicket}`),
    tell(news) {
      // A panel that is still loading asks for the draft when it is ready.
      if (panelId) tellPanel.send({ news, frameId: panelId }).catch(() => {});
    },
  };
}

/** For the panel. */
export function callForm<Called extends Name>(
  name: Called,
  ...args: Parameters<FormService[Called]>
): Promise<ReturnType<FormService[Called]>> {
  return askForm.send({ ticket: location.hash.slice(1), name, args }) as Promise<
    ReturnType<FormService[Called]>
  >;
}

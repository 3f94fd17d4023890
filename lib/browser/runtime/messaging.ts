import { defineExtensionMessaging } from "@webext-core/messaging";
import browser, { type Runtime } from "webextension-polyfill";
import { formAt } from "../../odp/site/forms.ts";

/**
 * Who may send a message. Each kind includes those before it:
 * the worker and Clew's own pages; content scripts on the directory's forms; content scripts anywhere.
 * A content script runs in the page's process, so only the first kind may ask for the user's data or change it.
 */
export type Senders = "extension" | "form" | "any-page";

/** Filled in by the browser, so it can be trusted where a request cannot. */
export type Sender = Runtime.MessageSender;

/** Requests and replies travel as JSON. An error thrown by the handler is thrown again by `send`. */
export interface Message<Request, Reply> {
  /** To the worker, or to whichever of Clew's pages handles it. */
  send(request: Request): Promise<Reply>;
  /** To one frame of a tab: unless told, the top one, where the content scripts are. */
  sendToTab(tabId: number, request: Request, frameId?: number): Promise<Reply>;
  /** Returns the function that stops handling. */
  handle(handler: (request: Request, sender: Sender) => Reply | Promise<Reply>): () => void;
}

const messenger = defineExtensionMessaging<Record<string, (request: unknown) => unknown>>();

export function defineMessage<Request = void, Reply = void>(
  name: string,
  senders: Senders,
): Message<Request, Reply> {
  return {
    send: (request) => messenger.sendMessage(name, request) as Promise<Reply>,
    sendToTab: (tabId, request, frameId = 0) =>
      messenger.sendMessage(name, request, { tabId, frameId }) as Promise<Reply>,
    handle: (handler) =>
      messenger.onMessage(name, ({ data, sender }) => {
        if (!isAmong(sender as Sender, senders)) throw new Error(`This page may not send "${name}".`);
        return handler(data as Request, sender as Sender);
      }),
  };
}

function isAmong(sender: Sender & { origin?: string }, senders: Senders): boolean {
  if (sender.id !== browser.runtime.id) return false;
  const address = sender.url ?? `${sender.origin}/`;
  if (senders === "any-page" || address.startsWith(browser.runtime.getURL(""))) return true;
  return senders === "form" && sender.frameId === 0 && formAt(address) !== undefined;
}

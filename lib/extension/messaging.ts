import { defineExtensionMessaging } from "@webext-core/messaging";
import browser, { type Runtime } from "webextension-polyfill";
import { isDirectoryUrl } from "../directory/hosts.ts";

/**
 * Who may send a message. Each kind includes those before it:
 * the worker and Clew's own pages; content scripts on the directory's hosts; content scripts anywhere.
 */
export type Senders = "extension" | "directory" | "any-page";

/** Filled in by the browser, so it can be trusted where a request cannot. */
export type Sender = Runtime.MessageSender;

/** Requests and replies travel as JSON. An error thrown by the handler is thrown again by `send`. */
export interface Message<Request, Reply> {
  /** To the worker, or to whichever of Clew's pages handles it. */
  send(request: Request): Promise<Reply>;
  /** To the content script in a tab's top frame. */
  sendToTab(tabId: number, request: Request): Promise<Reply>;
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
    sendToTab: (tabId, request) =>
      messenger.sendMessage(name, request, { tabId, frameId: 0 }) as Promise<Reply>,
    handle: (handler) =>
      messenger.onMessage(name, ({ data, sender }) => {
        if (!isAmong(sender as Sender, senders)) throw new Error(`This page may not send "${name}".`);
        return handler(data as Request, sender as Sender);
      }),
  };
}

export function isAmong(sender: Sender & { origin?: string }, senders: Senders): boolean {
  if (sender.id !== browser.runtime.id) return false;
  const address = sender.url ?? `${sender.origin}/`;
  if (senders === "any-page" || address.startsWith(browser.runtime.getURL(""))) return true;
  return senders === "directory" && isDirectoryUrl(address);
}

import { formAt } from "../directory/forms.ts";
import { isAmong, type Message, type Sender } from "./messaging.ts";

/** For messages that touch the user's data. Of the directory's pages, only a form may send them. */
export function handleForForms<Request, Reply>(
  message: Message<Request, Reply>,
  handler: (request: Request, sender: Sender) => Promise<NoInfer<Reply>>,
): void {
  message.handle((request, sender) => {
    const isForm = sender.frameId === 0 && formAt(sender.url) !== undefined;
    if (!isForm && !isAmong(sender, "extension")) throw new Error("Only a form may ask about an entry.");
    return handler(request, sender);
  });
}

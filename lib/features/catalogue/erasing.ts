import { eraseAll, forgetSite } from "../../store/user-forget.ts";
import { askErase, askForget } from "./messages.ts";
import { leavingNoTrace } from "./safeguard.ts";

export function handleErasing(): void {
  askForget.handle((site) => leavingNoTrace(() => forgetSite(site)));
  askErase.handle(() => leavingNoTrace(eraseAll));
}

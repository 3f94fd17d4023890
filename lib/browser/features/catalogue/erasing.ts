import { eraseAll, forgetSite } from "../../storage/user/forget.ts";
import { excludeSite } from "../gather/exclusions.ts";
import { askErase, askForget } from "./messages.ts";
import { leavingNoTrace } from "./safeguard.ts";

export function handleErasing(): void {
  askForget.handle((site) =>
    leavingNoTrace(async () => {
      // First, so that no open tab gathers it again in between.
      await excludeSite(site);
      await forgetSite(site);
    }),
  );
  askErase.handle(() => leavingNoTrace(eraseAll));
}

import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { draftAroundFocus } from "../lib/browser/features/assistant/page-form.ts";

// Injected by "Suggest a category". A right-click gives a field the focus.
export default defineUnlistedScript(() => JSON.stringify(draftAroundFocus(document)));

import "../../lib/browser/views/ui.css";
import { render } from "preact";
import type { PopupAction } from "../../lib/browser/views/popup-action.ts";
import { Popup } from "../../lib/browser/features/popup/popup.tsx";

const actions = Object.values(
  import.meta.glob<PopupAction>("../../lib/features/*/popup-action.tsx", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

render(<Popup actions={actions} />, document.body);

import "../../lib/ui/ui.css";
import { render } from "preact";
import type { PopupAction } from "../../lib/extension/popup-action.ts";
import { Popup } from "../../lib/features/popup/popup.tsx";
import { startClick } from "../../lib/features/popup/start-click.ts";

const actions = Object.values(
  import.meta.glob<PopupAction>("../../lib/features/*/popup-action.tsx", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

startClick().then((started) => render(<Popup actions={actions} started={started} />, document.body));

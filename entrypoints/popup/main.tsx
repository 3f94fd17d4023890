import "../../lib/browser/views/ui.css";
import { render } from "preact";
import { POPUP_ACTIONS } from "../../lib/browser/features/in-popup.ts";
import { Popup } from "../../lib/browser/features/popup/popup.tsx";

render(<Popup actions={POPUP_ACTIONS} />, document.body);

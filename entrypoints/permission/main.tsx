import "../../lib/browser/views/ui.css";
import { render } from "preact";
import { PermissionWindow } from "../../lib/browser/features/assistant/permission-window.tsx";

render(<PermissionWindow />, document.body);

import "../../lib/ui/ui.css";
import { render } from "preact";
import { PermissionWindow } from "../../lib/features/assistant/permission-window.tsx";

render(<PermissionWindow />, document.body);

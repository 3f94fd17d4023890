import "../../lib/ui/ui.css";
import { render } from "preact";
import { PermissionWindow } from "../../lib/features/assistant/permission-window.tsx";

addEventListener("keydown", ({ key }) => key === "Escape" && close());
render(<PermissionWindow />, document.body);

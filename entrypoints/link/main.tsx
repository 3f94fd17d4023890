import "../../lib/browser/views/ui.css";
import { render } from "preact";
import { LinkWindow } from "../../lib/browser/features/link-menu/link-window.tsx";

addEventListener("keydown", ({ key }) => key === "Escape" && close());
render(<LinkWindow />, document.body);

import "../../lib/ui/ui.css";
import { render } from "preact";
import { FormPanel } from "../../lib/features/assistant/form-panel.tsx";

render(<FormPanel />, document.body);

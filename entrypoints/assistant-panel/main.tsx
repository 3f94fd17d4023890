import "../../lib/browser/views/ui.css";
import { render } from "preact";
import { FormPanel } from "../../lib/browser/features/assistant/form-panel.tsx";

render(<FormPanel />, document.body);

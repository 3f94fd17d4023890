import "../../lib/browser/views/ui.css";
import { render } from "preact";
import { DraftWindow } from "../../lib/browser/features/assistant/draft-window.tsx";

render(<DraftWindow />, document.body);

import "../../lib/ui/ui.css";
import { render } from "preact";
import { DraftWindow } from "../../lib/features/assistant/draft-window.tsx";

render(<DraftWindow />, document.body);

import "../../lib/browser/views/ui.css";
import { render } from "preact";
import { TABS } from "../../lib/browser/features/in-own-page.ts";
import { TabbedPage } from "../../lib/browser/views/tabbed-page.tsx";

render(<TabbedPage tabs={TABS} />, document.body);

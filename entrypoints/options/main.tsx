import "../../lib/browser/views/ui.css";
import { render } from "preact";
import type { Tab } from "../../lib/browser/runtime/own-page.ts";
import { TabbedPage } from "../../lib/browser/views/tabbed-page.tsx";

const files = import.meta.glob<Tab>("../../lib/features/*/tab.tsx", { eager: true, import: "default" });
const tabs = Object.entries(files).map(([file, tab]) => ({ ...tab, name: file.split("/").at(-2) ?? "" }));

render(<TabbedPage tabs={tabs} />, document.body);

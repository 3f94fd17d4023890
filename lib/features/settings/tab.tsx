import type { Tab } from "../../extension/own-page.ts";

export default {
  title: "Index",
  order: 90,
  View: () => <p>The index that came with Clew is in use.</p>,
} satisfies Tab;

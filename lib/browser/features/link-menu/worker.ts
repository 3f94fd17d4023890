import { addMenuItem } from "../../runtime/menu-item.ts";
import { classifyLink } from "./classify-link.ts";
import { linkWindow } from "./messages.ts";

export default function register(): void {
  const openWindow = linkWindow.serve();
  addMenuItem(
    {
      id: "link-category",
      title: "Where does this link belong?",
      contexts: ["link"],
      targetUrlPatterns: ["*://*/*", "ftp://*/*"],
    },
    (click, tab) => openWindow(classifyLink(click, tab)),
  );
}

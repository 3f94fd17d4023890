import tokens from "../../views/tokens.css?inline";
import frameStyle from "./panel-frame.css?inline";

const HOST = "clew-assistant";
const DOCKED_WIDTH = "420px";
/** In a narrower window the form would have too little room beside the panel, which then stands below it. */
const WIDE_WINDOW = "(min-width: 1000px)";

export interface PanelFrame {
  /** All that the page can see of the panel. */
  host: HTMLElement;
  setOpen(isOpen: boolean): void;
  focus(): void;
  replaceWith(notice: string): void;
}

/**
 * Puts the panel's frame after a form, where it is next in the order of Tab. The page can measure it, so its size
 * follows the window and the Hide button, and never what it shows.
 */
export function addPanelFrame(
  address: string,
  form: HTMLFormElement | null | undefined,
  signal: AbortSignal,
): PanelFrame {
  // Firefox runs this script again after an update, and leaves the dead panel of the one before.
  document.querySelector(HOST)?.remove();
  const host = document.createElement(HOST);
  const style = Object.assign(document.createElement("style"), { textContent: tokens + frameStyle });
  const frame = Object.assign(document.createElement("iframe"), {
    src: address,
    title: "Clew",
    allow: "clipboard-write",
  });
  frame.style.setProperty("--docked-width", DOCKED_WIDTH);
  // Closed, so that the page gets neither the frame's address nor its window, which it could focus or send elsewhere.
  host.attachShadow({ mode: "closed" }).append(style, frame);
  if (form) form.after(host);
  else document.body.append(host);

  const pageStyle = document.documentElement.style;
  const pageMargin = pageStyle.marginRight;
  /** In a wide window the page makes room for the panel, so that no field is covered. */
  function place(): void {
    const isDocked = matchMedia(WIDE_WINDOW).matches && !frame.classList.contains("shut") && !signal.aborted;
    frame.classList.toggle("docked", isDocked);
    pageStyle.marginRight = isDocked ? DOCKED_WIDTH : pageMargin;
  }
  function setOpen(isOpen: boolean): void {
    frame.classList.toggle("shut", !isOpen);
    place();
  }
  addEventListener("resize", place, { signal });
  signal.addEventListener("abort", place);
  place();

  return {
    host,
    setOpen,
    focus() {
      setOpen(true);
      // All of it, or the page would scroll just as far as the first suggestion, and learn what stands above that.
      frame.scrollIntoView({ block: "nearest", behavior: "instant" });
      frame.focus();
      if (document.activeElement === host) return;
      // Firefox ignores that for an extension's frame. So the field lets go, and the panel is told to take the focus.
      (document.activeElement as HTMLElement | null)?.blur();
      frame.contentWindow?.postMessage("focus", "*");
    },
    replaceWith(notice) {
      frame.replaceWith(Object.assign(document.createElement("p"), { role: "alert", textContent: notice }));
    },
  };
}

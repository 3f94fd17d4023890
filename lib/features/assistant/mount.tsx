import { render } from "preact";
import type { ContentScriptContext } from "wxt/utils/content-script-context";
import { formAt } from "../../directory/forms.ts";
import uiStyle from "../../ui/ui.css?inline";
import assistantStyle from "./assistant.css?inline";
import { CLIPBOARD, fieldDestination, publicDestination } from "./destination.ts";
import panelStyle from "./form-panel.css?inline";
import { FormPanel } from "./form-panel.tsx";
import { type Fields, findEntryForm } from "./page-form.ts";

const HOST = "clew-assistant";
/** All the events that the panel acts on. */
const GUARDED_EVENTS = ["click", "keydown", "input", "change"];

/** Shows the assistant if this page is one of the directory's forms, as soon as the form is there. */
export function assistForm(ctx: ContentScriptContext): void {
  const form = formAt(location.href);
  if (!form) return;
  const observer = new MutationObserver(look);
  function look(): void {
    const fields = findEntryForm(document);
    if (!fields) return;
    observer.disconnect();
    mount(ctx, fields, form?.kind === "public");
  }
  observer.observe(document, { childList: true, subtree: true });
  ctx.onInvalidated(() => observer.disconnect());
  look();
}

function mount(ctx: ContentScriptContext, fields: Fields, isPublic: boolean): void {
  // Firefox runs this script again after an update, and leaves the dead panel of the one before.
  document.querySelector(HOST)?.remove();
  const host = document.createElement(HOST);
  const root = host.attachShadow({ mode: "open" });
  const style = root.appendChild(document.createElement("style"));
  style.textContent = uiStyle + assistantStyle + panelStyle;
  const container = root.appendChild(document.createElement("div"));
  for (const type of GUARDED_EVENTS) root.addEventListener(type, stopIfScripted, { capture: true });
  // The page's own shortcuts would take keys in the panel for keys outside any field.
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }

  // Right after the form, it is next in the order of Tab.
  const field = fields.description ?? fields.title;
  if (field?.form) field.form.after(host);
  else document.body.append(host);

  const editors = fields.destination ? fieldDestination(fields.destination) : CLIPBOARD;
  render(
    <FormPanel fields={fields} destination={isPublic ? publicDestination(fields) : editors} />,
    container,
  );
  ctx.onInvalidated(() => {
    render(null, container);
    host.remove();
  });
}

function stopIfScripted(event: Event): void {
  if (event.isTrusted) return;
  event.stopImmediatePropagation();
  event.preventDefault();
}

import type { Dom } from "../../../../core/pageparse/dom.ts";
import type { Steps } from "../../../../core/pageparse/steps.ts";
import { walk } from "../../../../core/pageparse/walk.ts";
import { parseWebUrl, resolveUrl } from "../../../../core/url/url.ts";
import { Rows } from "./rows.ts";
import { type Setting, type Sign, signOfOpening, signOfTag, signOfText, type Tag } from "./signs.ts";

/** What a whole page, hidden parts included, tells of whom it is for. */
export interface PageSigns {
  signs: Set<Sign>;
  /** Its title and main headings. */
  headings: string;
  /** What its text fields hold. */
  fields: string[];
}

const BAR_NAME = / (?:(?:site|main|global|page|app)-)?(?:header|masthead|top-?bar|nav|nav-?bar|toolbar) /;
const BAR_ROLE = /^(?:banner|navigation|menu|menubar|toolbar)$/;
const RESULTS_NAME = / (?:search-?results?|serp)(?:-\w+)? /;
const NOT_TEXT = new Set(["script", "style", "noscript", "textarea", "code", "pre"]);
const TEXT_FIELD = /^(?:text|search|)$/i;
const LABELS = ["aria-label", "title", "alt"];
/** In characters. Signs are short, and the start of a long text is enough to find them in. */
const LONGEST_TEXT = 500;

const OUTERMOST: Setting = {
  isHidden: false,
  isInBar: false,
  isInContent: false,
  isInHeading: false,
  isInResults: false,
  isAboveLinks: true,
};

export function* readSigns<N>(dom: Dom<N>, url: string): Steps<PageSigns> {
  const page: PageSigns = { signs: new Set(), headings: "", fields: [] };
  const domain = domainOf(new URL(url));
  const settings = [OUTERMOST];
  const rows = new Rows();
  let isAboveLinks = true;

  function add(sign: Sign | undefined): void {
    // A footer offers to sign in whoever reads it.
    if (sign && (sign !== "signed-out" || isAboveLinks)) page.signs.add(sign);
  }

  function enter(element: N, name: string): boolean {
    const attribute = (key: string): string => dom.attribute(element, key) ?? "";
    const href =
      name === "form" ? attribute("action") : name === "a" ? attribute("href") : attribute("formaction");
    const target = href ? parseWebUrl(resolveUrl(href, url) ?? "") : undefined;
    const isOwn = !target || domainOf(target) === domain;
    const tag = { name, names: namesOf(attribute), attribute, target: isOwn ? target : undefined };
    const setting = { ...settingIn(tag, settings[settings.length - 1]), isAboveLinks };
    if (name === "a" || name === "button")
      setting.link = /^mailto:/i.test(href) ? "mail" : isOwn ? "own" : "outgoing";
    if (attribute("aria-haspopup") && isOwn) setting.link = "menu";
    // The head is not drawn either, and sites hide the whole body while they load.
    if (!/^(?:html|head|title|body)$/.test(name)) {
      setting.isHidden ||=
        dom.attribute(element, "hidden") !== undefined || dom.hidingOf(element) !== undefined;
    }
    if (setting.link === "outgoing" && !setting.isInBar && !setting.isHidden) {
      if (isAboveLinks && setting.isInResults) add("results");
      isAboveLinks = false;
    }

    add(signOfTag(tag, setting));
    for (const label of LABELS.map(attribute)) if (label) add(signOfText(startOf(label), setting));
    if (name === "tr" || name === "li") rows.open(name);
    if (name === "textarea")
      page.fields.push(
        startOf(
          dom
            .childrenOf(element)
            .map((each) => dom.textOf(each))
            .join(""),
        ),
      );
    if (name === "input") {
      const type = attribute("type");
      if (TEXT_FIELD.test(type)) page.fields.push(startOf(attribute("value")));
      else if (type === "submit" || type === "button") add(signOfText(startOf(attribute("value")), setting));
      else if (type === "checkbox") rows.addBox();
    }
    if (NOT_TEXT.has(name)) return false;
    settings.push(setting);
    return true;
  }

  function leave(_: N, name: string): void {
    settings.pop();
    if (name === "tr" || name === "li") rows.close();
  }

  function text(written: string): void {
    const text = startOf(written);
    if (!text) return;
    const setting = settings[settings.length - 1];
    add(signOfText(text, setting));
    if (setting.isHidden) return;
    if (setting.isInHeading) page.headings += ` ${text}`;
    if (isAboveLinks) add(signOfOpening(text, setting));
    rows.addText(text, setting.link === "mail");
  }

  // What was not read may hold anything.
  if (!(yield* walk(dom, dom.root, { enter, leave, text }))) add("app");
  add(rows.sign);
  return page;
}

function settingIn({ name, names, attribute }: Tag, outer: Setting): Setting {
  const isInContent =
    outer.isInContent || name === "main" || name === "article" || attribute("role") === "main";
  const isWrapper = name === "html" || name === "body";
  const isBar =
    name === "header" || name === "nav" || BAR_ROLE.test(attribute("role")) || BAR_NAME.test(names);
  return {
    ...outer,
    isInContent,
    isInBar: !isInContent && (outer.isInBar || (isBar && !isWrapper) || attribute("aria-haspopup") !== ""),
    isInHeading: outer.isInHeading || name === "title" || name === "h1",
    isInResults: outer.isInResults || RESULTS_NAME.test(names),
  };
}

function namesOf(attribute: Tag["attribute"]): string {
  const names = ` ${attribute("id")} ${attribute("class")} ${attribute("data-testid")} ${attribute("data-action")} `;
  return names
    .replace(/([a-z])(?=[A-Z])/g, "$1-")
    .replace(/_+/g, "-")
    .toLowerCase();
}

/** Near enough to `siteOf` to tell a site's own links, without the list of public suffixes in every page. */
function domainOf({ hostname }: URL): string {
  return /[^.]+\.(?:(?:com?|org?|net?|ac|edu|gov?)\.[a-z]{2}|[^.]+)$/.exec(hostname)?.[0] ?? hostname;
}

function startOf(text: string): string {
  return text.trim().slice(0, LONGEST_TEXT).replace(/\s+/g, " ");
}

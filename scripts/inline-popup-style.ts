import type { Plugin } from "vite";

const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/;

/** Puts the popup's style sheet in its page. Each further file that a click loads costs it some milliseconds. */
export function inlinePopupStyle(): Plugin {
  return {
    name: "clew:inline-popup-style",
    transformIndexHtml: {
      order: "post",
      handler(html, { path, bundle = {} }) {
        if (!path.includes("/popup/")) return html;
        return html.replace(STYLE_LINK, (link, file: string) => {
          const sheet = bundle[file];
          if (sheet?.type !== "asset") return link;
          delete bundle[file];
          return `<style>${sheet.source}</style>`;
        });
      },
    },
  };
}

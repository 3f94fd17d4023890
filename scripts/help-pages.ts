import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { libraryLicences, verbatim } from "./library-licences.ts";

const LINK_TO_PAGE = /^(?:([\w-]+)\.md)?(?:#(.+))?$/;

/** The files that the Help tab shows: each page of docs/, and the licences. */
export function helpPages(root: string): { relativeDest: string; contents: string }[] {
  const read = (file: string): string => readFileSync(join(root, file), "utf8");
  const pages = readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => [basename(file, ".md"), read(`docs/${file}`)]);
  const licences = ["# Licences", verbatim(read("LICENSE")), "## Libraries", libraryLicences()].join("\n\n");
  return [...pages, ["licences", licences]].map(([name, markdown]) => ({
    relativeDest: `help/${name}.html`,
    contents: helpHtml(name, markdown),
  }));
}

/** Links between pages become addresses in the Help tab. What lies elsewhere in the repository is only named. */
export function helpHtml(name: string, markdown: string): string {
  const marked = new Marked({
    renderer: {
      // The tab has the page's only h1.
      heading({ depth, text, tokens }) {
        return `<h${depth + 1} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth + 1}>\n`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${href}" target="_blank" rel="noreferrer">${text}</a>`;
        const [isPage, page = name, anchor] =
          LINK_TO_PAGE.exec(href === "../LICENSE" ? "licences.md" : href) ?? [];
        return isPage ? `<a href="#help/${page}${anchor ? `/${anchor}` : ""}">${text}</a>` : text;
      },
      image: () => "",
    },
  });
  return marked.parse(markdown, { async: false });
}

/** As on GitHub, where the same links must work. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

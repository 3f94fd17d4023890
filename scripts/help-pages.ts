import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { CONTENTS, headingId } from "../lib/browser/features/help/contents.ts";
import { libraryLicences, verbatim } from "./library-licences.ts";

/** The files that the Help tab shows. */
export function helpPages(root: string): { relativeDest: string; contents: string }[] {
  const read = (file: string): string => readFileSync(join(root, file), "utf8");
  const licences = ["# Licences", verbatim(read("LICENSE")), "## Libraries", libraryLicences()].join("\n\n");
  return Object.keys(CONTENTS).map((name) => ({
    relativeDest: `help/${name}.html`,
    contents: helpHtml(name, name === "licences" ? licences : read(`docs/${name}.md`)),
  }));
}

/** Links between the Help tab's pages become its addresses. A link to any other file says where that file is. */
export function helpHtml(name: string, markdown: string): string {
  const marked = new Marked({
    renderer: {
      // The tab has the page's only h1.
      heading({ depth, text, tokens }) {
        const id = headingId(name, depth > 1 ? anchorOf(text) : undefined);
        return `<h${depth + 1} id="${id}">${this.parser.parseInline(tokens)}</h${depth + 1}>\n`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${href}" target="_blank" rel="noreferrer">${text}</a>`;
        const [file, anchor] = href.split("#");
        const page = file ? file.replace(/\.md$/, "") : name;
        return Object.hasOwn(CONTENTS, page)
          ? `<a href="#${headingId(page, anchor)}">${text}</a>`
          : `${text} (see <code>${posix.join("docs", file)}</code> in Clew's source code)`;
      },
      // The reader has the real screens a tab away, and the package stays smaller.
      image: () => "",
    },
  });
  return marked.parse(markdown, { async: false });
}

/** As on GitHub, where the same links must work. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

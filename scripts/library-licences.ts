import type { Plugin } from "vite";

interface Library {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

const LIST_FILE = "libraries.json";
const bundled = new Map<string, Library>();

/** WXT runs Vite once for each script, and Vite lists each run's libraries. This gathers the lists. */
export function gatherLibraryLicences(): Plugin {
  return {
    name: "clew:library-licences",
    config: () => ({ build: { license: { fileName: LIST_FILE } } }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const list = bundle[LIST_FILE];
        if (list?.type !== "asset") return;
        for (const library of JSON.parse(String(list.source))) bundled.set(library.name, library);
        delete bundle[LIST_FILE];
      },
    },
  };
}

/** The licence of each library that has been bundled so far, as Markdown. */
export function libraryLicences(): string {
  return [...bundled.values()]
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map(({ name, version, identifier, text }) =>
      [`### ${name} ${version} (${identifier})`, text ? verbatim(text) : ""].join("\n\n"),
    )
    .join("\n\n");
}

export function verbatim(text: string): string {
  return `~~~~~~\n${text.trim()}\n~~~~~~`;
}

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Metafile, type Plugin } from "esbuild";
import { packTable } from "../lib/browser/runtime/packed-table.ts";

// Node takes longer to find and compile some 300 modules than Clew takes to classify a page, so the command is bundled.

const ENTRIES = ["cli/main.ts", "lib/node/build/worker-thread.ts", "lib/node/classify/classify-thread.ts"];
/** The large libraries that every first answer waits for. The others stay where npm installed them. */
const BUNDLED = /^(?:eld|libphonenumber-js|parse5|stopword|tldts|valibot)(?:\/|$)/;
const TABLE_FILE = "language-table.txt";

const otherLibrariesLeftOut: Plugin = {
  name: "other-libraries-left-out",
  setup({ onResolve }) {
    onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) => {
      const isBundled = kind === "entry-point" || BUNDLED.test(path) || importer.includes("node_modules");
      return isBundled ? undefined : { external: true };
    });
  },
};

/** The language detector's n-grams are some 50,000 objects, of which a page looks up a few hundred. Each is built when first found. */
function languageTableIn(folder: string): Plugin {
  return {
    name: "language-table",
    setup({ onLoad }) {
      onLoad({ filter: /eld.src.ngrams.\w+\.js$/ }, async ({ path }) => {
        const { ngrams, ...rest } = (await import(pathToFileURL(path).href)).ngramsData;
        writeFileSync(join(folder, TABLE_FILE), packTable(ngrams));
        const contents = `import { readFileSync } from "node:fs";
          import { openPackedTable } from "./lib/browser/runtime/packed-table.ts";
          let text;
          const packed = openPackedTable(() => (text ??= readFileSync(new URL("${TABLE_FILE}", import.meta.url), "utf8")));
          const found = new Map();
          function get(_, key) {
            const scores = found.get(key) ?? packed[key];
            if (scores) found.set(key, scores);
            return scores;
          }
          export const ngramsData = { ...${JSON.stringify(rest)}, ngrams: new Proxy({}, { get }) };`;
        return { contents, resolveDir: process.cwd() };
      });
    },
  };
}

/** Writes the command, its threads' scripts and the licences of the libraries in them to a folder, which it empties first. */
export async function buildCommand(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const { metafile } = await build({
    entryPoints: ENTRIES,
    entryNames: "[name]",
    outdir: folder,
    bundle: true,
    splitting: true,
    platform: "node",
    mainFields: ["module", "main"],
    format: "esm",
    target: "node20",
    metafile: true,
    plugins: [otherLibrariesLeftOut, languageTableIn(folder)],
  });
  writeFileSync(join(folder, "LICENCES.txt"), licencesIn(metafile));
}

function licencesIn({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [],
  );
  return [...new Set(folders)]
    .flatMap((folder) => {
      const files = readdirSync(folder).filter((name) => /^(?:licen[cs]e|notice)/i.test(name));
      if (files.length === 0) throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
      const title = `== ${folder.split("node_modules/").at(-1)}`;
      return [title, ...files.map((name) => readFileSync(join(folder, name), "utf8"))];
    })
    .join("\n\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildCommand("dist/cli");

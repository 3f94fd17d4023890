import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { MANIFEST_FILE, parseManifest } from "../../core/index/manifest.ts";
import { type Index, type IndexFiles, openIndex } from "../../core/index/open-index.ts";
import { MODEL_FILE, type ModelFiles, parseModelManifest } from "../../core/model/model.ts";
import { IndexError } from "../../core/packed/section.ts";
import { sectionFile, verifySection } from "../../core/packed/section-files.ts";
import { ODP_RULES } from "../../odp/rules.ts";
import { packageRoot } from "./package-root.ts";

export const SHIPPED_INDEX = join(packageRoot(), "assets", "index");
const SHIPPED_MODEL = join(packageRoot(), "assets", "model");

/** Where a new index's files wait, all complete, while they replace the old one's. They are the ones that count. */
export const INCOMING_FOLDER = ".clew-incoming";

export async function indexFilesIn(folder: string): Promise<IndexFiles> {
  const read = (file: string): Promise<Buffer> =>
    readFile(join(folder, INCOMING_FOLDER, file))
      .catch(() => readFile(join(folder, file)))
      .catch((cause) => {
        throw new IndexError(
          `${folder} is not a whole Clew index: cannot read its ${file} (${cause.code}).`,
          {
            cause,
          },
        );
      });
  const manifest = parseManifest((await read(MANIFEST_FILE)).toString());
  return { manifest, read: (section) => read(sectionFile(section)) };
}

export async function modelFilesIn(folder: string = SHIPPED_MODEL): Promise<ModelFiles> {
  function fail(file: string, cause: unknown): never {
    const { code } = cause as NodeJS.ErrnoException;
    throw new IndexError(`${folder} is not a whole Clew model: cannot read its ${file} (${code}).`, {
      cause,
    });
  }
  const read = (file: string): Promise<Buffer> =>
    readFile(join(folder, file)).catch((cause) => fail(file, cause));
  function readNow(section: string): Buffer {
    try {
      return readFileSync(join(folder, sectionFile(section)));
    } catch (cause) {
      return fail(sectionFile(section), cause);
    }
  }
  const manifest = parseModelManifest((await read(MODEL_FILE)).toString());
  return { manifest, read: (section) => read(sectionFile(section)), readNow };
}

/** Opens the index in a folder that `clew build` wrote, or else the one that comes with Clew, with Clew's model. */
export async function loadIndex(folder: string = SHIPPED_INDEX): Promise<Index> {
  const { manifest, read } = await indexFilesIn(folder);
  // npm checks the shipped one on install. Nothing else would ever check another.
  async function readChecked(section: string): Promise<Uint8Array> {
    const bytes = await read(section);
    await verifySection(manifest, section, bytes);
    return bytes;
  }
  return openIndex(
    { manifest, read: folder === SHIPPED_INDEX ? read : readChecked },
    await modelFilesIn(),
    ODP_RULES,
  );
}

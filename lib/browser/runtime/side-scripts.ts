import type { NounPhrases } from "../../core/theseus/strict.ts";

/**
 * Large code that a click never needs lies in scripts of its own, since a stopped worker loads all of its own script
 * before it answers. Each is named after its file in `entrypoints/`.
 */
const NAMES = ["tagger", "site-fetcher"] as const;

export interface SideScript<Provided> {
  /** For the script itself. `make` runs only when it is wanted, and not when the script is imported on install. */
  provide(make: () => Promise<Provided>): void;
  /** Once, however many ask at the same time. After a failure the next call tries again. */
  load(): Promise<Provided>;
}

/** Only Chrome's worker has `importScripts`. */
const scope = globalThis as {
  importScripts?(...urls: string[]): void;
  clewMakers?: Record<string, () => Promise<unknown>>;
};

export function defineSideScript<Provided>(name: (typeof NAMES)[number]): SideScript<Provided> {
  let loading: Promise<Provided> | undefined;
  async function load(): Promise<Provided> {
    if (!scope.clewMakers?.[name]) await runScript(`/${name}.js`);
    return scope.clewMakers?.[name]() as Promise<Provided>;
  }
  return {
    provide(make) {
      scope.clewMakers = { ...scope.clewMakers, [name]: make };
    },
    load() {
      loading ??= load().catch((error) => {
        loading = undefined;
        throw error;
      });
      return loading;
    },
  };
}

export const tagger = defineSideScript<NounPhrases>("tagger");

/** A service worker has no `import()`, and may later import only the scripts that it imported while installing. */
export function keepSideScriptsAtHand(): void {
  if (!scope.importScripts) return;
  addEventListener("install", () => scope.importScripts?.(...NAMES.map((name) => `/${name}.js`)));
}

async function runScript(src: string): Promise<void> {
  if (scope.importScripts) return scope.importScripts(src);
  await new Promise((resolve, reject) => {
    const onerror = (): void => reject(new Error(`Cannot load ${src}.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror }));
  });
}

import type { NounPhrases } from "../../theseus/strict.ts";

/** What the worker's global scope has: `importScripts` in Chrome only, and the tagger once its script has run. */
export const workerScope = globalThis as { importScripts?(url: string): void; clewTagger?: NounPhrases };

const TAGGER_SCRIPT = "/tagger.js";

/** The tagger, whose script is too large to be part of the worker: every click would wait for it to be parsed. */
export async function loadTagger(): Promise<NounPhrases> {
  if (!workerScope.clewTagger) await runScript(TAGGER_SCRIPT);
  return workerScope.clewTagger as NounPhrases;
}

/** A service worker has no `import()`, and may later import only the scripts that it imported while installing. */
export function keepTaggerAtHand(): void {
  if (workerScope.importScripts)
    addEventListener("install", () => workerScope.importScripts?.(TAGGER_SCRIPT));
}

async function runScript(src: string): Promise<void> {
  if (workerScope.importScripts) return workerScope.importScripts(src);
  await new Promise((resolve, reject) => {
    const onerror = (): void => reject(new Error(`Cannot load ${src}.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror }));
  });
}

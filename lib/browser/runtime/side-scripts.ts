import type { NounPhrases } from "../../core/theseus/strict.ts";
import type { fetchSite } from "../reading/fetch-site.ts";

/**
 * Large code that a click never needs lies in scripts of its own, since a stopped worker loads all of its own script
 * before it answers. Each is named after its file in `entrypoints/`, and provides one function.
 */
interface Provided {
  tagger: NounPhrases;
  "site-fetcher": typeof fetchSite;
}

const NAMES: (keyof Provided)[] = ["tagger", "site-fetcher"];

type Makers = { [Name in keyof Provided]: () => Promise<Provided[Name]> };

/** Only Chrome's worker has `importScripts`. */
const scope = globalThis as { importScripts?(...urls: string[]): void; clewMakers?: Partial<Makers> };

/** `make` runs only when the function is wanted, and not when the script is imported on install. */
export function provide<Name extends keyof Provided>(name: Name, make: Makers[Name]): void {
  scope.clewMakers = { ...scope.clewMakers, [name]: make };
}

const loading = new Map<string, Promise<unknown>>();

/** Once, however many ask at the same time. After a failure the next call tries again. */
export function loadSideScript<Name extends keyof Provided>(name: Name): Promise<Provided[Name]> {
  const loaded = (loading.get(name) as Promise<Provided[Name]> | undefined) ?? load(name);
  loading.set(name, loaded);
  loaded.catch(() => loading.delete(name));
  return loaded;
}

async function load<Name extends keyof Provided>(name: Name): Promise<Provided[Name]> {
  if (!scope.clewMakers?.[name]) await runScript(`/${name}.js`);
  return (scope.clewMakers as Makers)[name]();
}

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

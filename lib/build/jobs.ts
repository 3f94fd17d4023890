import { packListings } from "../core/index/listings.ts";
import { type Batch, type Digest, type DigestSettings, digest } from "./digest.ts";
import { termListsOf } from "./term-lists.ts";
import { type UrlDictionary, urlCutter } from "./url-cutter.ts";
import { type CutUrls, domainHashOf } from "./url-terms.ts";

/** The work of a build that any thread can do. Each thread has one of these. */
export class Jobs {
  readonly #settings: DigestSettings;
  #cutUrl: (key: string) => number[] = () => [];

  constructor(settings: DigestSettings) {
    this.#settings = settings;
  }

  digest(batch: Batch): Digest {
    return digest(batch, this.#settings);
  }

  /** Every thread needs this before `cutUrls`. */
  learnWords(dictionary: UrlDictionary): void {
    this.#cutUrl = urlCutter(dictionary);
  }

  cutUrls(keys: string[]): CutUrls {
    return { ...termListsOf(keys.map(this.#cutUrl)), domains: Uint32Array.from(keys, domainHashOf) };
  }

  packListings = packListings;
}

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobOutput<Name extends JobName> = ReturnType<Jobs[Name]>;

export function runJob<Name extends JobName>(jobs: Jobs, name: Name, input: JobInput<Name>): JobOutput<Name> {
  return Reflect.apply(jobs[name], jobs, input);
}

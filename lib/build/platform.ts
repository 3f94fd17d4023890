import type { ModelFiles } from "../core/model/model.ts";
import type { DigestSettings } from "./digest.ts";
import type { Worker } from "./worker-pool.ts";

/** What a build needs from the place where it runs. */
export interface Platform {
  model(): Promise<ModelFiles>;
  /** The nouns, as `packNouns` gives them. */
  readWordNet(): Promise<string>;
  startWorker(settings: DigestSettings): Worker;
}

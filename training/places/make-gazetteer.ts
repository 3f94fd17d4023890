/** Writes the model's gazetteer. README.md beside this file says how to run it. */
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { GAZETTEER, packGazetteer } from "../../lib/odp/places/gazetteer.ts";
import { packOtherMeanings } from "../../lib/odp/places/other-meanings.ts";
import { writeSection } from "../model-folder.ts";
import { otherMeaningsOf } from "./other-meanings.ts";
import { readSources } from "./sources.ts";
import { placesOfWorld } from "./world.ts";

const [work = "work", model = "assets/model"] = process.argv.slice(2);
const sources = await readSources(work);
const places = placesOfWorld(sources);
const otherMeanings = await otherMeaningsOf(places, sources, await loadIndex());
await writeSection(model, GAZETTEER, { ...packGazetteer(places), ...packOtherMeanings(otherMeanings) });
console.log(`${places.length} places.`);

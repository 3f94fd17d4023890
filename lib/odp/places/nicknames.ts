import { nameKey } from "./mentions.ts";

/** What people call a place, and the name that the gazetteer or the directory has for it. Model-written. */
const NICKNAMES = `Bay Area, SF Bay Area, Silicon Valley = San Francisco Bay Area; San Fran = San Francisco;
  Metroplex = Dallas-Fort Worth; Chicagoland = Chicago; Big Apple = New York City; Windy City = Chicago;
  Motor City = Detroit; Cape Cod = Cape Cod and Islands; Greater Toronto Area, the GTA = Greater Toronto;
  Lower Mainland = Vancouver; Brum = Birmingham; Cotswolds = Gloucestershire; Tassie = Tasmania`;
/** These have other meanings too, as in "DC Comics", "SF novels" and "Lafayette, LA". */
const INITIALS = `LA = Los Angeles; SF = San Francisco; DC = District of Columbia;
  DFW = Dallas-Fort Worth; ATL = Atlanta; ATX = Austin; ABQ = Albuquerque; KC = Kansas City; NOLA = New Orleans;
  OKC = Oklahoma City; PDX = Portland; SLC = Salt Lake City; STL = Saint Louis; KL = Kuala Lumpur; HK = Hong Kong;
  JHB = Johannesburg; CDMX = Mexico City; BCN = Barcelona`;

function tableOf(list: string, keyOf: (name: string) => string): Map<string, string> {
  return new Map(
    list.split(/;\s+/).flatMap((entry) => {
      const [short, full] = entry.split(" = ");
      return short.split(", ").map((name) => [keyOf(name), nameKey(full)] as const);
    }),
  );
}

const byKey = tableOf(NICKNAMES, nameKey);
const byInitials = tableOf(INITIALS, (name) => name);

/** The key of the place that has the nickname with this key. */
export function keyOfNickname(key: string): string | undefined {
  return byKey.get(key);
}

/** The key of the place that these capitals may stand for, with or without full stops. */
export function keyOfInitials(written: string): string | undefined {
  return written.length > 4 ? undefined : byInitials.get(written.replaceAll(".", ""));
}

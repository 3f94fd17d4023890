/** An address after its host, decoded. A route in the fragment adds to the path and to the parameters. */
export interface UrlParts {
  segments: string[];
  /** One that is only a value, as in `/download?f81d4fae`, has the name "". */
  parameters: [name: string, value: string][];
}

export function partsOf({ pathname, search, hash }: URL): UrlParts {
  const [route, routeQuery = ""] = /^#!?\/|^#[^=]*(?:\?|$)/.test(hash)
    ? hash.replace(/^#!?/, "").split(/\?(.*)/)
    : ["", hash.slice(1)];
  const pieces = `${pathname}/${route}`.split("/").map((segment) => segment.split(/[;&]/));
  const inPath = pieces.flatMap(([, ...rest]) => rest);
  return {
    segments: pieces.map(([segment]) => decoded(segment)).filter(Boolean),
    parameters: [...inPath, ...`${search.slice(1)}&${routeQuery}`.split(/[&;]/)]
      .filter(Boolean)
      .map((each) => {
        const at = each.indexOf("=");
        return at < 0 ? ["", decoded(each)] : [decoded(each.slice(0, at)), decoded(each.slice(at + 1))];
      }),
  };
}

/** Unlike `decodeURIComponent`, it takes a text that was cut short or is not in UTF-8. */
export function decoded(text: string): string {
  return text.includes("%")
    ? (new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "")
    : text;
}

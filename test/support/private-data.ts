/** Words that nothing else in a profile holds. A browser writes the last three in different encodings. */
export const ADDRESS = "quokkazebu";
export const TEXTS = ["wombatyak", "émeuñandú", "ёжикзубр"];
/** In a row so large that Chromium keeps it in a file of its own. */
export const LONG_TEXT = "okapinarwhal";
export const PRIVATE_WORDS = [ADDRESS, ...TEXTS, LONG_TEXT];

/** An export with these words in the links, contexts, deletions and corrections of zz-private.example, and 300 other links. */
export function privateExport(): string {
  const site = `zz-private.example/${ADDRESS}`;
  const context = (contextPath: string[]) => ({
    page: `https://${site}/list`,
    contextPath,
    chances: [],
    seenAt: 1,
  });
  const noise = Array.from({ length: 20_000 }, (_, n) => Math.sin(n).toString(36)).join(" ");
  const links = [
    ...Array.from({ length: 300 }, (_, n) => ({
      url: `https://other.example/${n}`,
      choice: { kind: "kept", madeAt: 1 },
    })),
    ...Array.from({ length: 60 }, (_, n) => ({
      url: `https://${site}/${n}`,
      title: TEXTS[n % 3],
      contexts: [context(["Link"])],
    })),
    { url: `https://${site}/long`, contexts: [context(["Link", `${noise} ${LONG_TEXT}`])] },
  ];
  const corrections = [{ key: `${site}/corrected`, path: "Games", madeAt: 1 }];
  return JSON.stringify({
    format: "clew-catalogue",
    version: 1,
    links,
    deleted: [`${site}/gone`],
    corrections,
  });
}

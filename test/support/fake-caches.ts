/** As much of Cache Storage as Clew uses. `stored` has the texts by cache and address, oldest first. */
export function fakeCaches(stored = new Map<string, Map<string, string>>()) {
  const addressOf = (request: string | Request): string =>
    typeof request === "string" ? request : request.url;
  const match = async (request: string | Request, { cacheName }: { cacheName: string }) => {
    const text = stored.get(cacheName)?.get(addressOf(request));
    return text === undefined ? undefined : new Response(text);
  };
  return {
    stored,
    match,
    keys: async () => [...stored.keys()],
    has: async (name: string) => stored.has(name),
    delete: async (name: string) => stored.delete(name),
    async open(cacheName: string) {
      const texts = stored.get(cacheName) ?? new Map<string, string>();
      stored.set(cacheName, texts);
      return {
        keys: async () => [...texts.keys()].map((url) => new Request(url)),
        match: (request: string | Request) => match(request, { cacheName }),
        put: async (address: string, response: Response) => void texts.set(address, await response.text()),
        delete: async (request: string | Request) => texts.delete(addressOf(request)),
      };
    },
  };
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { NOT_ALLOWED, type SiteReading } from "../../../odp/editing/site-reading.ts";
import { answerPermission, askLastSite, readDraftSite } from "./messages.ts";

export type SiteState = SiteReading | "reading" | "asking";

/**
 * What is known of the site at `url`, and the function that reads it. Another URL starts afresh.
 * `askPermission` is for Clew's own pages, which need no second window to ask in.
 */
export function useSite(
  url: string,
  askPermission?: (url: string) => Promise<boolean>,
): [state: SiteState | undefined, read: () => void] {
  const [known, setKnown] = useState<{ url: string; state: SiteState }>();
  const wanted = useRef<string>(undefined);

  async function read(url: string, isAllowed: boolean | Promise<boolean> = true): Promise<void> {
    const report = (state: SiteState): void => {
      if (wanted.current === url) setKnown({ url, state });
    };
    wanted.current = url;
    report("reading");
    try {
      report((await isAllowed) ? await readDraftSite.send(url) : NOT_ALLOWED);
    } catch (error) {
      report({ state: "unchecked", message: (error as Error).message });
    }
  }

  useLayoutEffect(
    () =>
      answerPermission.handle(({ url, isAllowed }) => {
        if (url === wanted.current) void read(url, isAllowed);
      }),
    [],
  );
  useLayoutEffect(() => {
    const take = (state?: SiteReading): unknown => state && setKnown((newer) => newer ?? { url, state });
    // A failure shows in the suggestions.
    if (url) askLastSite.send(url).then(take, () => {});
  }, []);
  return [known?.url === url ? known.state : undefined, () => read(url, askPermission?.(url))];
}

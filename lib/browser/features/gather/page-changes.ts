/** Links, and what an account menu is made of. */
const TELLING = "a, button, form, [role^=menu], [class*=avatar i], [class*=logout i]";
/** Some pages never rest. */
const LONGEST_SETTLING_MS = 4000;

/** Resolves when the page next gains a link or a control, and never once `signal` is aborted. */
export function pageGrows(signal: AbortSignal): Promise<void> {
  // What a custom element holds may be out of sight in its shadow root.
  const isTelling = (node: Node): boolean =>
    node instanceof Element &&
    (node.localName.includes("-") || node.matches(TELLING) || node.querySelector(TELLING) !== null);
  return new Promise((resolve) => {
    const stop = (): void => {
      observer.disconnect();
      signal.removeEventListener("abort", stop);
    };
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ addedNodes }) => Array.from(addedNodes).some(isTelling))) return;
      stop();
      resolve();
    });
    observer.observe(document, { childList: true, subtree: true });
    signal.addEventListener("abort", stop);
  });
}

/** Resolves once the page's scripts, if it has any, have added nothing to it for `quietMs`. */
export async function pageSettles(quietMs: number, signal: AbortSignal): Promise<void> {
  const end = performance.now() + LONGEST_SETTLING_MS;
  let isGrowing = document.scripts.length > 0;
  while (isGrowing && performance.now() < end) {
    const quiet = new Promise<boolean>((resolve) => setTimeout(resolve, quietMs, false));
    const grown = pageGrows(AbortSignal.any([signal, AbortSignal.timeout(quietMs)]));
    isGrowing = await Promise.race([quiet, grown.then(() => true)]);
  }
}

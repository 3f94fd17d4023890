interface InstallEvent extends Event {
  addRoutes(
    routes: {
      condition: { urlPattern: string; runningStatus?: "running" };
      source: "fetch-event" | "network";
    }[],
  ): Promise<void>;
  waitUntil(work: Promise<unknown>): void;
}

const POPUP = "/popup.html";

/**
 * Tells of a click before the popup's script has loaded: Chrome asks a running service worker for the popup's page.
 * The worker never answers, so the page comes from the package. Firefox has no service worker, and calls nothing.
 */
export function onPopupOpening(listener: () => void): void {
  addEventListener("install", (event) => {
    const install = event as InstallEvent;
    // No other file is held up by asking, nor is the popup by a worker that has yet to start: the two start side by side.
    install.waitUntil(
      install.addRoutes([
        { condition: { urlPattern: POPUP, runningStatus: "running" }, source: "fetch-event" },
        { condition: { urlPattern: "/*" }, source: "network" },
      ]),
    );
  });
  addEventListener("fetch", (event) => {
    if ((event as Event & { request: Request }).request.url.endsWith(POPUP)) listener();
  });
}

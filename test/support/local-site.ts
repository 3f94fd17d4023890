import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

/** HTML, or a function that answers as it likes. */
export type Route = string | ((response: ServerResponse) => void);

export function answer(status: number, headers = {}, body: string | Uint8Array = ""): Route {
  return (response) => response.writeHead(status, headers).end(body);
}

/** A server on the loopback address that lasts for one test. What `routes` lacks is not found. */
export async function localSite(routes: Record<string, Route> = {}) {
  const requests: { path: string; at: number; userAgent?: string }[] = [];
  const server = createServer(({ url: path = "", headers }, response) => {
    requests.push({ path, at: performance.now(), userAgent: headers["user-agent"] });
    const route = routes[path] ?? answer(404);
    if (typeof route === "string")
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(route);
    else route(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = (): void => server.close().closeAllConnections();
  onTestFinished(close);
  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    routes,
    requests,
    close,
    paths: () => requests.map(({ path }) => path),
  };
}

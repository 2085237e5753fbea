import type { Service } from "./whole-service";

/**
 * Next bundles modules once for pages and again for routes. The server builds the service outside those bundles and
 * leaves it here, so that a process has one index and one connection pool.
 */
const SLOT: unique symbol = Symbol.for("eid.service");
const holder = globalThis as { [SLOT]?: Service };

export function publishService(service: Service): void {
  holder[SLOT] = service;
}

export function runningService(): Service {
  const service = holder[SLOT];
  if (!service) throw new Error("EID's pages are served by `eid start`, not by `next start`.");
  return service;
}

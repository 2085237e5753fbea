import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { EidError } from "@/lib/errors";
import { screenRequests } from "@/lib/http/screen-requests";
import { packagePath } from "@/lib/paths";

export type Pages = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Loads Next, which answers for the pages and the API's routes. */
export async function preparePages(dev: boolean): Promise<Pages> {
  if (!dev && !existsSync(packagePath(".next/BUILD_ID"))) {
    throw new EidError(
      "not_found",
      `The pages are not built in ${packagePath(".")}. In a checkout, "npm start" builds and serves them. Otherwise install EID again, with its scripts allowed to run.`,
    );
  }
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const { default: next } = await import("next");
  const app = next({ dev, dir: packagePath(".") });
  await app.prepare();
  return screenRequests(app.getRequestHandler());
}

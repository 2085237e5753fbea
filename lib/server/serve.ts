import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { claimForServing } from "@/lib/db/folder-lock";
import { explainDatabaseError } from "@/lib/db/lost-connection";
import { packagePath } from "@/lib/paths";
import type { LiveIndex } from "@/lib/search/live-index";
import { type Directory, openDirectory } from "@/lib/service/open-directory";
import { publishService } from "@/lib/service/running";
import type { Settings } from "@/lib/settings";
import { listen } from "./listen";

type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface RunningServer {
  url: string;
  directory: Directory;
  /** Lets the requests in hand finish, then closes the database. */
  stop(): Promise<void>;
}

const POLL_MS = 200;
const DRAIN_MS = 10_000;
/** Room for a query of 10,000 characters in any script, so that it gets EID's answer and not Node's bare 431. */
const MAX_HEADER_BYTES = 256 * 1024;

async function preparePages(dev: boolean): Promise<Handler> {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: dev ? "development" : "production" });
  const { default: next } = await import("next");
  const app = next({ dev, dir: packagePath(".") });
  await app.prepare();
  return app.getRequestHandler();
}

/** Keeps the index up to date until the returned function is called. An outage is logged once. */
function follow(live: LiveIndex): () => Promise<void> {
  let isFailing = false;
  let polling: Promise<void> | undefined;
  const poll = async (): Promise<void> => {
    try {
      await live.catchUp();
      isFailing = false;
    } catch (error) {
      if (!isFailing) console.error(explainDatabaseError(error)?.message ?? error);
      isFailing = true;
    }
    polling = undefined;
  };
  const timer = setInterval(() => {
    polling ??= poll();
  }, POLL_MS);
  return async () => {
    clearInterval(timer);
    await polling;
  };
}

/** Serves the directory. The port is taken first, so that a busy one shows at once; early requests wait their turn. */
export async function serve(settings: Settings, dev: boolean): Promise<RunningServer> {
  const release = settings.databaseUrl ? undefined : claimForServing(settings.dataDir);
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES });
  const url = await listen(server, settings.host, settings.port);
  const starting = Promise.all([openDirectory(settings), preparePages(dev)]).then(([directory, pages]) => {
    publishService(directory.service);
    return { directory, pages };
  });
  server.on("request", (request, response) => {
    starting.then(({ pages }) => pages(request, response)).catch(() => response.destroy());
  });
  const { directory } = await starting;
  const stopFollowing = follow(directory.live);
  return {
    url,
    directory,
    async stop(): Promise<void> {
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await Promise.all([once(server.close(), "close"), stopFollowing()]);
      clearInterval(idle);
      clearTimeout(deadline);
      await directory.database.close();
      release?.();
    },
  };
}

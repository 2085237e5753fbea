import { createServer } from "node:http";
import { claimForServing } from "@/lib/db/folder-lock";
import { type Directory, openDirectory } from "@/lib/service/open-directory";
import { publishService } from "@/lib/service/running";
import { type Service, wholeService } from "@/lib/service/whole-service";
import type { Settings } from "@/lib/settings";
import { follow } from "./follow";
import { runJobs } from "./job-runner";
import { limitRequests } from "./limit-requests";
import { limitSending, UPLOAD_MS } from "./limit-sending";
import { drain, listen } from "./listen";
import { type Pages, preparePages } from "./pages";
import { logRequest } from "./request-log";
import { setSecurityHeaders } from "./security-headers";
import { routeUnknownIndustries } from "./unknown-industries";
import { routeUnknownProfiles } from "./unknown-profiles";
import { visitorMarker } from "./visitor";

export interface RunningServer {
  url: string;
  service: Service;
  /** Lets the requests in hand finish, then closes the database. */
  stop(): Promise<void>;
}

/** Room for a query of 10,000 characters in any script, so that it gets EID's answer and not Node's bare 431. */
const MAX_HEADER_BYTES = 256 * 1024;

/** The two load side by side. A fault of the database is reported first, and one of the pages closes the database. */
async function load(
  settings: Settings,
  dev: boolean,
): Promise<{ directory: Directory; service: Service; pages: Pages }> {
  const [directory, pages] = await Promise.allSettled([openDirectory(settings), preparePages(dev)]);
  if (directory.status === "rejected") throw directory.reason;
  if (pages.status === "rejected") {
    await directory.value.database.close();
    throw pages.reason;
  }
  const { database, live } = directory.value;
  const service = wholeService(directory.value.service, { database, live, settings });
  publishService(service);
  const routed = routeUnknownProfiles(service, routeUnknownIndustries(service, pages.value));
  return {
    directory: directory.value,
    service,
    pages: limitRequests(database.prisma, settings.requestsPerMinute, routed),
  };
}

/**
 * Serves the directory. The folder and the port are taken first, so that a busy one shows at once; early requests wait
 * their turn. A start that fails gives back all that it took.
 */
export async function serve(settings: Settings, dev: boolean): Promise<RunningServer> {
  const release = settings.databaseUrl ? undefined : claimForServing(settings.dataDir);
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: UPLOAD_MS });
  try {
    const url = await listen(server, settings.host, settings.port);
    const loading = load(settings, dev);
    const markVisitor = visitorMarker(settings, url);
    let requestsInHand = 0;
    server.on("request", (request, response) => {
      requestsInHand++;
      response.once("close", () => requestsInHand--);
      limitSending(request, () => response.headersSent);
      markVisitor(request);
      setSecurityHeaders(request, response, dev);
      logRequest(request, response);
      loading
        .then(({ pages }) => pages(request, response))
        .catch((error) => {
          if (server.listening) console.error(error);
          response.destroy();
        });
    });
    const { directory, service } = await loading;
    const stopJobs = await runJobs(directory.database.prisma, settings);
    const stopFollowing = follow(directory.live, settings.dataDir, () => requestsInHand > 0);
    return {
      url,
      service,
      async stop(): Promise<void> {
        stopFollowing();
        await Promise.all([drain(server), stopJobs()]);
        await service.dashboard.close().catch(console.error);
        await directory.database.close().finally(release);
      },
    };
  } catch (error) {
    server.close().closeAllConnections();
    release?.();
    throw error;
  }
}

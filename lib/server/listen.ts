import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { EidError } from "@/lib/errors";
import { commandLine } from "./invocation";

const DRAIN_MS = 10_000;

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === "EADDRINUSE") {
    return `Port ${port} on ${host} is in use by another program. Stop that program, or choose another port: PORT=${port === 3001 ? 3002 : 3001} ${commandLine("start")}`;
  }
  if (error.code === "EACCES") return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `Cannot listen on "${host}" (${error.code}). Set HOST to an address of this machine, such as 127.0.0.1.`;
}

/** Starts listening, and gives the address to open in a browser. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen(port, host), "listening").catch((cause) => {
    throw new EidError("port_unavailable", explain(cause, host, port), { cause });
  });
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Stops listening. The requests in hand get a while to finish. */
export async function drain(server: Server): Promise<void> {
  // `close` ends only the connections that are idle now; a kept-alive one that is busy would hold it up afterwards.
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), "close");
  clearInterval(idle);
  clearTimeout(deadline);
}

import type { Socket } from "node:net";
import { type PGlite, protocol } from "@electric-sql/pglite";
import { crash, log } from "./log";
import { maintain } from "./maintenance";
import { readRequests } from "./requests";

/** A ReadyForQuery message, short of its last byte: the state of the transaction. */
const READY = Buffer.from("Z\0\0\0\x05");
const NO_TRANSACTION = "I".charCodeAt(0);
/** A client that is suspended inside a transaction, as by Ctrl-Z, would otherwise stop all the others for good. */
const IDLE_TRANSACTION_MS = 60_000;
/** How soon after a request the tables and the log are looked over. An idle database is left alone. */
const MAINTENANCE_DELAY_MS = 1000;

/**
 * Shares PGlite's single Postgres session among connections. Each has it for a whole request or a whole transaction,
 * in order of arrival. (pglite-socket shares it message by message, so one client can bind another's statement.)
 */
export class SharedBackend {
  private lastTurn: Promise<void> = Promise.resolve();
  private maintenance: NodeJS.Timeout | undefined;
  private readonly greeting: Buffer;

  constructor(
    private readonly pglite: PGlite,
    private readonly idleTransactionMs = IDLE_TRANSACTION_MS,
  ) {
    // Replayed to every connection, so that connecting neither waits for the session nor disturbs it.
    const startup = protocol.serialize.startup({ user: "postgres", database: "postgres" });
    this.greeting = Buffer.from(pglite.execProtocolRawSync(startup));
  }

  /** Waits for the turns already asked for, then closes the database. */
  async close(): Promise<void> {
    await this.takeTurn();
    clearTimeout(this.maintenance);
    await maintain(this.pglite).catch(log);
    await this.pglite.close();
  }

  /** Answers a connection until it ends, then rolls back whatever it left open. */
  async serve(socket: Socket): Promise<void> {
    let endTurn: (() => void) | undefined;
    socket.on("timeout", () => socket.destroy());
    try {
      const requests = readRequests(socket);
      await requests.next();
      socket.write(this.greeting);
      for await (const request of requests) {
        socket.setTimeout(0);
        endTurn ??= await this.takeTurn();
        const reply = await this.execute(request).catch(crash);
        socket.write(reply);
        this.maintenance ??= setTimeout(() => this.maintainInTurn(), MAINTENANCE_DELAY_MS);
        if (reply.at(-1) === NO_TRANSACTION) {
          endTurn();
          endTurn = undefined;
        } else {
          socket.setTimeout(this.idleTransactionMs);
        }
      }
    } catch {
      // Only the socket throws here, when its client has gone.
    }
    if (endTurn) await this.pglite.exec("ROLLBACK").then(endTurn);
  }

  /** Waits for all earlier turns, and returns the function that ends this one. */
  private takeTurn(): Promise<() => void> {
    const earlier = this.lastTurn;
    return new Promise((begin) => {
      this.lastTurn = new Promise((end) => earlier.then(() => begin(end)));
    });
  }

  private async maintainInTurn(): Promise<void> {
    const endTurn = await this.takeTurn();
    await maintain(this.pglite).catch(log);
    this.maintenance = undefined;
    endTurn();
  }

  private async execute(request: Buffer): Promise<Buffer> {
    const parts: Buffer[] = [];
    // The bytes are a view of Postgres's memory, which it goes on to reuse.
    await this.pglite.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => parts.push(Buffer.from(bytes)),
    });
    const reply = Buffer.concat(parts);
    // PGlite swallows WebAssembly traps; an unfinished answer is the only sign of one.
    if (!reply.subarray(-READY.length - 1, -1).equals(READY)) throw new Error("Postgres stopped in mid-answer");
    return reply;
  }
}

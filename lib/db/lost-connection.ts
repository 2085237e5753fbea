import { EidError, isEidError } from "@/lib/errors";

/** System errors, then Prisma's codes for an unreachable server, a timeout, a closed connection and a full server. */
const LOST_CODE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|ENOENT|P1001|P1008|P1017|P2037)$/;
/** SQLSTATE class 08 (connection exception), and a server that is stopping, has crashed or is starting. */
const LOST_STATE = /^(08...|57P0[123])$/;
const LOST_KIND = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** The driver gives these no code. */
const LOST_MESSAGE = /^(Connection terminated|Client has encountered a connection error|timeout expired$)/;

interface DriverFailure {
  kind?: string;
  originalCode?: string;
}

interface PrismaFailure extends Error {
  code?: string;
  clientVersion?: string;
  cause?: DriverFailure;
  meta?: { driverAdapterError?: { cause?: DriverFailure } };
}

function isLostConnection(error: PrismaFailure): boolean {
  const driver = error.meta?.driverAdapterError?.cause ?? error.cause;
  return (
    // Without Prisma's mark, a system error could as well come from a file or a download.
    (error.clientVersion !== undefined && LOST_CODE.test(error.code ?? "")) ||
    LOST_STATE.test(driver?.originalCode ?? "") ||
    LOST_KIND.test(driver?.kind ?? "") ||
    LOST_MESSAGE.test(error.message)
  );
}

/** Recognises a lost connection in an error thrown by Prisma. */
export function explainDatabaseError(error: unknown): EidError | undefined {
  if (!(error instanceof Error) || isEidError(error) || !isLostConnection(error as PrismaFailure)) return undefined;
  return new EidError(
    "database_unreachable",
    "The connection to the database was lost. Try again; if this goes on, check that the database is running.",
    { cause: error },
  );
}
